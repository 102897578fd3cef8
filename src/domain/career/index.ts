export { categoryOf, type Category } from './category.ts';
export { withHit, type Highlights } from './Highlights.ts';

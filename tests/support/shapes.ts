const points = (numbers) => numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] } : []));

export const circle = (x, y, radius) => ({ outlines: [[{ x, y }]], isClosed: false, radius });

export const line = (radius, ...numbers) => ({ outlines: [points(numbers)], isClosed: false, radius });

export const polygon = (...numbers) => ({ outlines: [points(numbers)], isClosed: true, radius: 0 });

export const box = (left, top, right, bottom) => polygon(left, top, right, top, right, bottom, left, bottom);

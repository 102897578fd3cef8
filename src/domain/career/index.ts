export { CAMPAIGN_RULES, rungAfter, RUNGS } from './campaign.ts';
export { DRILL_IDS, MEDAL_SCORES, medalFor, nextMedalScore, type DrillId } from './medals.ts';
export { highlightsOf, RECORD_KINDS, type RecordKind } from './recordKinds.ts';
export { Records, RecordsRepository, type PlayedMatch } from './Records.ts';
export { categoryOf, type Category } from './resultCategory.ts';
export { Training, TrainingRepository, TUTORIAL_STEPS, type TutorialStep } from './Training.ts';

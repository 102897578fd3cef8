import { createEnvironment } from 'ddd-pong';

const environment = createEnvironment({ opponent: 'cpu-1', frameSkip: 4 });
const { observation, info } = environment.reset(42);
const { reward, terminated, truncated } = environment.step(-1);

import { arenaPlans, playMatch } from 'ddd-pong';

playMatch({ left: 'cpu-3', right: 'cpu-3', arena: 'pinball' });
playMatch({ left: 'cpu-3', right: 'cpu-3', arena: { ...arenaPlans.pinball, pickups: [] } });

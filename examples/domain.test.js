// A test of the rules, with no browser and nothing mocked.
//   node --test examples/domain.test.js
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { aGame, playUntil, winPoint } from 'ddd-pong/testing';

void test('a match goes on past eleven until one side leads by two', () => {
  const game = aGame().withScore(10, 10).build();

  winPoint(game, 'left');
  assert.equal(game.winner, undefined);

  winPoint(game, 'left');
  assert.equal(game.winner, 'left');
});

void test('a ball that hits the top of the paddle goes back upward', () => {
  const game = aGame().withBall({ y: -30, vx: 400 }).build();

  const { side, velocity } = playUntil(game, 'hit');

  assert.equal(side, 'right');
  assert.ok(velocity.x < 0 && velocity.y < 0);
});

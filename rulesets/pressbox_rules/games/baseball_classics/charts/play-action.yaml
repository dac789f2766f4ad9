# A column is the binary die and the watched runner's Steal rating.
# docs/games/baseball-classics.md gives the method for the house cells.
version: 1
title: Play action
columns: [0 empty, 0 green, 0 yellow, 0 blue, 0 red, 1 empty, 1 green, 1 yellow, 1 blue, 1 red]
rulebook: [[1 empty, 9], [1 green, 13], [1 green, 15]]
rows:
  3: [
    interference unless green catcher, passed ball, interference unless green catcher, hit batter, interference,
    dropped strike, hit batter, hit batter, balk, passed ball]
  4: [
    argument, dropped strike unless green catcher, hit batter, rain, hit batter,
    hit batter, hit batter, rain, swing away, swing away]
  5: [
    swing away, swing away, wild pitch unless green catcher, swing away, passed ball unless green catcher,
    injury, swing away, swing away, swing away, injury]
  6: [
    swing away, swing away, swing away, swing away, swing away,
    swing away, swing away, swing away, swing away, argument]
  7: [
    swing away, pickoff, pitchout, swing away, swing away,
    swing away, pickoff, swing away, pitchout, swing away]
  8: [
    swing away, swing away, pickoff, swing away, swing away,
    swing away, swing away, pitchout, swing away, swing away]
  9: [
    swing away, pitchout, swing away, swing away, swing away,
    swing away, swing away, swing away, pickoff, swing away]
  10: [
    swing away, swing away, swing away, swing away, swing away,
    swing away, swing away, swing away, swing away, swing away]
  11: [
    swing away, swing away, swing away, swing away, swing away,
    swing away, swing away, swing away, swing away, swing away]
  12: [
    swing away, pitchout, swing away, pickoff, swing away,
    swing away, swing away, pitchout, swing away, swing away]
  13: [
    swing away, swing away, swing away, pitchout, swing away,
    swing away, pitchout, pickoff, swing away, swing away]
  14: [
    swing away, pickoff, swing away, swing away, swing away,
    swing away, swing away, swing away, argument, pickoff]
  15: [
    swing away, swing away, swing away, swing away, swing away,
    swing away, pickoff, argument, swing away, swing away]
  16: [
    rain, swing away, injury, wild pitch unless green catcher, injury,
    swing away, wild pitch unless green catcher, swing away, swing away, wild pitch]
  17: [
    swing away, wild pitch unless green catcher, wild pitch unless green catcher, wild pitch unless green catcher, wild pitch unless green catcher,
    swing away, swing away, hit batter, rain, swing away]
  18: [
    injury, balk, passed ball, interference unless green catcher, balk unless green catcher,
    hit batter, interference unless green catcher, balk unless green catcher, passed ball, hit batter]

"""The demonstration: a game that plays itself, with drawn dice under the real watcher and reader."""

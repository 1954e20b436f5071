#!/usr/bin/env bash
# Each level against the one below it. No seed here was used in tuning.
here=$(dirname "$0")
match() {
  echo "ohhell arena $*"
  ohhell arena "$@" --seed 7001
}
match novice random --games 200
match steady novice --games 200
match expert steady --games 200
match master expert --games 70
for table in "--players 3" "--players 6" "--rules oh-heck" "--rules blackout" "--rules plump" \
  "--rules romanian-whist" "--rules wizard" "--rules pocha" "--rules $here/two-decks.toml --players 9" \
  "--rules $here/streaks.toml"; do
  match novice random --games 10 $table
  match steady novice --games 30 $table
  match expert steady --games 30 $table
  match master expert --games 24 $table
done
match master steady --games 6 --rules "$here/own-scoring.toml"
match ismcts expert --games 30

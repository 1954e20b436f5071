#!/usr/bin/env bash
# Each level against the one below it. No seed here was used in tuning.
match() {
  echo "ohhell arena $*"
  ohhell arena "$@" --seed 7001
}
for table in "" "--players 3" "--players 6" "--rules oh-heck" "--rules blackout" "--rules plump" \
  "--rules romanian-whist"; do
  match novice random --games 10 $table
  match steady novice --games 20 $table
  match expert steady --games 15 $table
  match master expert --games 24 $table
done
match master steady --games 6 --rules "$(dirname "$0")/own-scoring.toml"
match ismcts expert --games 30

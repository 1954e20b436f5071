#!/usr/bin/env bash
# Each level against the one below it. No seed here was used in tuning.
here=$(dirname "$0")
match() {
  echo "ohhell arena $*"
  ohhell arena "$@" --seed "${seed:-7001}"
}
# The sets of deals for novice, steady, expert and master, and then the table.
ladder() {
  match novice random --games "$1" "${@:5}"
  match steady novice --games "$2" "${@:5}"
  match expert steady --games "$3" "${@:5}"
  match master expert --games "$4" "${@:5}"
}
ladder 200 200 200 40
for players in 3 6; do
  ladder 10 30 30 16 --players $players
done
for preset in oh-heck blackout plump romanian-whist wizard pocha; do
  ladder 10 30 30 16 --rules $preset
done
ladder 10 30 30 16 --rules "$here/two-decks.toml" --players 9
ladder 10 30 30 10 --rules "$here/streaks.toml"
# Where sixteen sets are too few to tell the two apart.
seed=7003 match master expert --games 32 --players 6
seed=7003 match master expert --games 48 --rules oh-heck
match master steady --games 6 --rules "$here/own-scoring.toml"
match ismcts expert --games 30

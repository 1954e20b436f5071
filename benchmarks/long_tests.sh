#!/usr/bin/env bash
# The long forms of the tests that CI runs briefly.
set -e
OHHELL_EXAMPLES=200 pytest tests/services/tables/test_any_commands.py
OHHELL_EXAMPLES=40 pytest tests/web/test_openapi.py
OHHELL_EVENINGS=30 pytest tests/browser/pad/test_pad_on_bad_wifi.py
OHHELL_KILLS=50 pytest tests/browser/pocket/test_nothing_is_lost.py
for seed in 11 12 13; do
  OHHELL_SEED=$seed OHHELL_TAPS=1150 pytest -s tests/browser/everywhere/test_random_taps.py
done

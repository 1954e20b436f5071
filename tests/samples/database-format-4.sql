BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE events (
	game_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	code VARCHAR, 
	date VARCHAR NOT NULL, 
	added VARCHAR NOT NULL, 
	finished BOOLEAN NOT NULL, 
	with_bots BOOLEAN NOT NULL, 
	deleted BOOLEAN NOT NULL, 
	record JSON, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "games" VALUES('a','import',NULL,'2024-03-01','2026-12-31T20:53:57.168+00:00 0000000',1,0,0,'{"format": 1, "id": "a", "date": "2024-03-01", "rules": {"schedule": [1, 1], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["John", "Ann"], "bots": [null, null], "starts": [0, 0], "scores": [22, 0], "finished": true, "ended_early": false, "winners": [0], "schedule": [1, 1], "decks": 1, "seated": [0, 1], "next_dealer": 0, "rounds": [{"seats": [0, 1], "dealer": 0, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1], "tricks": [1, 0], "points": [11, 0], "starting_totals": [0, 0], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1], "dealer": 1, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1], "tricks": [1, 0], "points": [11, 0], "starting_totals": [11, 0], "adjustments": [], "overruled": [], "tie_break": false}]}');
INSERT INTO "games" VALUES('b','import',NULL,'2024-03-01','2026-12-31T20:53:57.179+00:00 0000000',1,0,0,'{"format": 1, "id": "b", "date": "2024-03-01", "rules": {"schedule": [1, 1], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["John", "Ann"], "bots": [null, null], "starts": [0, 0], "scores": [22, 0], "finished": true, "ended_early": false, "winners": [0], "schedule": [1, 1], "decks": 1, "seated": [0, 1], "next_dealer": 0, "rounds": [{"seats": [0, 1], "dealer": 0, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1], "tricks": [1, 0], "points": [11, 0], "starting_totals": [0, 0], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1], "dealer": 1, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1], "tricks": [1, 0], "points": [11, 0], "starting_totals": [11, 0], "adjustments": [], "overruled": [], "tie_break": false}]}');
INSERT INTO "games" VALUES('c','import',NULL,'2024-03-01','2026-12-31T20:53:57.186+00:00 0000000',1,0,0,'{"format": 1, "id": "c", "date": "2024-03-01", "rules": {"schedule": [1, 1], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["John", "Ann"], "bots": [null, null], "starts": [0, 0], "scores": [22, 0], "finished": true, "ended_early": false, "winners": [0], "schedule": [1, 1], "decks": 1, "seated": [0, 1], "next_dealer": 0, "rounds": [{"seats": [0, 1], "dealer": 0, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1], "tricks": [1, 0], "points": [11, 0], "starting_totals": [0, 0], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1], "dealer": 1, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1], "tricks": [1, 0], "points": [11, 0], "starting_totals": [11, 0], "adjustments": [], "overruled": [], "tie_break": false}]}');
INSERT INTO "games" VALUES('d','import',NULL,'2024-03-01','2026-12-31T20:53:57.207+00:00 0000000',1,0,0,'{"format": 1, "id": "d", "date": "2024-03-01", "rules": {"schedule": [1, 1], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["John", "Bjorn"], "bots": [null, null], "starts": [0, 0], "scores": [22, 0], "finished": true, "ended_early": false, "winners": [0], "schedule": [1, 1], "decks": 1, "seated": [0, 1], "next_dealer": 0, "rounds": [{"seats": [0, 1], "dealer": 0, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1], "tricks": [1, 0], "points": [11, 0], "starting_totals": [0, 0], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1], "dealer": 1, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1], "tricks": [1, 0], "points": [11, 0], "starting_totals": [11, 0], "adjustments": [], "overruled": [], "tie_break": false}]}');
INSERT INTO "games" VALUES('e','import',NULL,'2024-03-01','2026-12-31T20:53:57.213+00:00 0000000',1,0,0,'{"format": 1, "id": "e", "date": "2024-03-01", "rules": {"schedule": [1, 1], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["Bj\u00f6rn", "Ann"], "bots": [null, null], "starts": [0, 0], "scores": [22, 0], "finished": true, "ended_early": false, "winners": [0], "schedule": [1, 1], "decks": 1, "seated": [0, 1], "next_dealer": 0, "rounds": [{"seats": [0, 1], "dealer": 0, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1], "tricks": [1, 0], "points": [11, 0], "starting_totals": [0, 0], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1], "dealer": 1, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1], "tricks": [1, 0], "points": [11, 0], "starting_totals": [11, 0], "adjustments": [], "overruled": [], "tie_break": false}]}');
CREATE TABLE house_rules (
	name VARCHAR NOT NULL, 
	rules JSON NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE keys (
	digest VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	member INTEGER NOT NULL, 
	PRIMARY KEY (digest, game_id, member), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE names (
	"key" VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "names" VALUES('john','John','c65798487cca3e44');
INSERT INTO "names" VALUES('annie','Annie','49915e0d7d4b402e');
CREATE TABLE owner_keys (
	digest VARCHAR NOT NULL, 
	PRIMARY KEY (digest)
);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	first_name VARCHAR NOT NULL, 
	name VARCHAR, 
	merged_into VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('c65798487cca3e44','John B',NULL,NULL);
INSERT INTO "people" VALUES('96d9632f363564cc','John',NULL,NULL);
INSERT INTO "people" VALUES('390ee66de0dfb699','Bjorn',NULL,'2ffa7a462f787d76');
INSERT INTO "people" VALUES('2ffa7a462f787d76','Björn',NULL,NULL);
INSERT INTO "people" VALUES('49915e0d7d4b402e','Ann','Annie',NULL);
CREATE TABLE reviews (
	game_id VARCHAR NOT NULL, 
	players JSON NOT NULL, 
	review JSON NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE seasons (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	first_day VARCHAR NOT NULL, 
	last_day VARCHAR NOT NULL, 
	zone VARCHAR NOT NULL, 
	least_games INTEGER NOT NULL, 
	ranked_by VARCHAR NOT NULL, 
	bots BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES('ae67f246fc6153c8','Spring','2024-03-01','2024-05-31','America/Denver',2,'beaten',0);
CREATE TABLE seats (
	game_id VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	PRIMARY KEY (game_id, "key"), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "seats" VALUES('b','john','c65798487cca3e44');
INSERT INTO "seats" VALUES('a','john','96d9632f363564cc');
INSERT INTO "seats" VALUES('c','john','96d9632f363564cc');
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret','"po2hhDpD-VfEmgr9c6SMzC19wdlWZXvyOEOO9uz4RAw"');
INSERT INTO "settings" VALUES('limits','{}');
INSERT INTO "settings" VALUES('imports','[{"name": "", "when": "2026-12-31T20:53:57.168+00:00", "id": "b574351c5fa6d791", "shown": ["a"], "hidden": [], "rewritten": {}}, {"name": "", "when": "2026-12-31T20:53:57.179+00:00", "id": "5a9f41b8cdcd4349", "shown": ["b"], "hidden": [], "rewritten": {}}, {"name": "", "when": "2026-12-31T20:53:57.186+00:00", "id": "9760457156f8eb4f", "shown": ["c"], "hidden": [], "rewritten": {}}, {"name": "", "when": "2026-12-31T20:53:57.207+00:00", "id": "75c8bf2691c18825", "shown": ["d"], "hidden": [], "rewritten": {}}, {"name": "", "when": "2026-12-31T20:53:57.213+00:00", "id": "6eb8ac53908395ff", "shown": ["e"], "hidden": [], "rewritten": {}}]');
CREATE TABLE short_keys (
	digest VARCHAR NOT NULL, 
	first_used DOUBLE NOT NULL, 
	PRIMARY KEY (digest)
);
CREATE INDEX ix_games_in_order ON games (date, added);
CREATE INDEX ix_keys_game_id ON keys (game_id);
CREATE INDEX ix_short_keys_first_used ON short_keys (first_used);
COMMIT;

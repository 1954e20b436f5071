BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE events (
	game_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "events" VALUES('55fea023f53162e8',1,'{"type": "opened", "id": "55fea023f53162e8", "code": "HMJWZP", "date": "2026-12-25T20:50:11.046+00:00", "rules": {"schedule": [2, 1], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "chairs": 4, "seed": null}');
INSERT INTO "events" VALUES('55fea023f53162e8',2,'{"type": "seated", "member": 1, "name": "Ann", "bot": null}');
INSERT INTO "events" VALUES('55fea023f53162e8',3,'{"type": "seated", "member": 2, "name": "Ben", "bot": null}');
INSERT INTO "events" VALUES('55fea023f53162e8',4,'{"type": "chairs_set", "chairs": 2, "command": [1, "0677e706ba0f448a8861f69877db5520"]}');
INSERT INTO "events" VALUES('55fea023f53162e8',5,'{"type": "started", "cuts": [[[0, "JH"], [1, "2D"]]], "command": [1, "a2f1fc2bcdaa4b01a6ee53c4aa329929"]}');
INSERT INTO "events" VALUES('55fea023f53162e8',6,'{"type": "dealt", "hands": [["KH", "6S"], ["KD", "7D"]], "trump": "H", "turned": "6H", "dealers_card": null, "command": [1, "a2f1fc2bcdaa4b01a6ee53c4aa329929"]}');
INSERT INTO "events" VALUES('55fea023f53162e8',7,'{"type": "configured", "manners": {"timer": 1}, "command": [1, "c630b7c6765149649f2f3c110780713d"]}');
INSERT INTO "events" VALUES('55fea023f53162e8',8,'{"type": "timed_out", "member": 2}');
INSERT INTO "events" VALUES('55fea023f53162e8',9,'{"type": "moved", "seat": 1, "move": 1, "late": true}');
INSERT INTO "events" VALUES('55fea023f53162e8',10,'{"type": "configured", "manners": {"timer": 0}, "command": [1, "af049b91428443f0b91fadb884d1e758"]}');
INSERT INTO "events" VALUES('55fea023f53162e8',11,'{"type": "moved", "seat": 0, "move": 0, "command": [1, "db9dfec1cfed48ba8e0cb094e2223ea5"]}');
INSERT INTO "events" VALUES('55fea023f53162e8',12,'{"type": "moved", "seat": 1, "move": "KD", "command": [2, "80a67a6ace4d4ec69a39a5cb44a56450"]}');
INSERT INTO "events" VALUES('55fea023f53162e8',13,'{"type": "keyed"}');
INSERT INTO "events" VALUES('55fea023f53162e8',14,'{"type": "linked", "link": "1d0da4c9d6a90515ff9971c92ad0b91ef5bd776407ee856feba1f7ff84f5ee9b", "device": null}');
INSERT INTO "events" VALUES('55fea023f53162e8',15,'{"type": "keyed"}');
INSERT INTO "events" VALUES('55fea023f53162e8',16,'{"type": "linked", "link": "5513cea95381a267b5d7d09d64c9d798b118e5f9a9ade0f4e47acefa9cc0aa70", "device": null}');
INSERT INTO "events" VALUES('55fea023f53162e8',17,'{"type": "linked", "link": "5513cea95381a267b5d7d09d64c9d798b118e5f9a9ade0f4e47acefa9cc0aa70", "device": "05f47bd64c62bfb225e6e2c09276396f110d48eae003717970dc65c7156bd1c8"}');
INSERT INTO "events" VALUES('55fea023f53162e8',18,'{"type": "keyed"}');
INSERT INTO "events" VALUES('bce9912df4418c30',1,'{"type": "opened", "id": "bce9912df4418c30", "code": "ZJXFJV", "date": "2026-12-25T20:50:12.714+00:00", "rules": {"schedule": [1, 1, 17], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "chairs": 0, "seed": null}');
INSERT INTO "events" VALUES('bce9912df4418c30',2,'{"type": "seated", "member": 1, "name": "Ann", "bot": null}');
INSERT INTO "events" VALUES('bce9912df4418c30',3,'{"type": "seated", "member": 2, "name": "Ben", "bot": null}');
INSERT INTO "events" VALUES('bce9912df4418c30',4,'{"type": "seated", "member": 3, "name": "Cy", "bot": null}');
INSERT INTO "events" VALUES('bce9912df4418c30',5,'{"type": "started", "cuts": [[[0, "5D"], [1, "3S"], [2, "KC"]]], "command": [1, "65a410ef2a8e4460a57372fb30c45218"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',6,'{"type": "dealt", "hands": [["AD"], ["4S"], ["4H"]], "trump": "C", "turned": "9C", "dealers_card": null, "command": [1, "65a410ef2a8e4460a57372fb30c45218"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',7,'{"type": "seated", "member": 6, "name": "Di", "bot": null}');
INSERT INTO "events" VALUES('bce9912df4418c30',8,'{"type": "seated", "member": 7, "name": "Ed", "bot": null}');
INSERT INTO "events" VALUES('bce9912df4418c30',9,'{"type": "admitted", "member": 6, "start": "average", "command": [1, "ef90e1599db04d1eb674729e14528cd2"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',10,'{"type": "hands_lowered", "most": 13, "command": [1, "ef90e1599db04d1eb674729e14528cd2"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',11,'{"type": "turned_away", "member": 7, "command": [1, "dd7a32f994f8498da79284b5430ce69b"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',12,'{"type": "rescheduled", "to_come": [1], "command": [1, "b28e845aa6d04842a585a0b2bfc4683e"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',13,'{"type": "left", "member": 3, "withdraws": true, "command": [3, "e1de9394ef06402a82df848b1ee43e23"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',14,'{"type": "moved", "seat": 0, "move": 0, "command": [1, "fca6db2bed20498a80d5b66093942cec"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',15,'{"type": "moved", "seat": 1, "move": 0, "command": [2, "d7d68337daa4491fb77e2d781abfd67c"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',16,'{"type": "moved", "seat": 2, "move": 0}');
INSERT INTO "events" VALUES('bce9912df4418c30',17,'{"type": "moved", "seat": 0, "move": "AD", "command": [1, "d9273c0d2829440f9e6ce0789eb2ff61"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',18,'{"type": "moved", "seat": 1, "move": "4S", "command": [2, "22ec08017687489096ba730e4b476a15"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',19,'{"type": "moved", "seat": 2, "move": "4H"}');
INSERT INTO "events" VALUES('bce9912df4418c30',20,'{"type": "dealt", "hands": [["TH"], ["8C"], ["7D"]], "trump": "C", "turned": "AC", "dealers_card": null}');
INSERT INTO "events" VALUES('bce9912df4418c30',21,'{"type": "moved", "seat": 1, "move": 0, "command": [2, "20d255f54d0b447090283db5ba9d96bd"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',22,'{"type": "moved", "seat": 2, "move": 0, "command": [6, "611c33bd668d4273b47d3e9024c403b5"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',23,'{"type": "moved", "seat": 0, "move": 0, "command": [1, "0d78649778a2492eb19ccf7c7c599bf5"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',24,'{"type": "moved", "seat": 1, "move": "8C", "command": [2, "54a3c54f5dcf454aa502df94133aa705"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',25,'{"type": "moved", "seat": 2, "move": "7D", "command": [6, "6298d18f1e9a4d419234f37a00bec2b8"]}');
INSERT INTO "events" VALUES('bce9912df4418c30',26,'{"type": "moved", "seat": 0, "move": "TH", "command": [1, "3a0adb2f2c8047b99aa7b65c06b068f6"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',1,'{"type": "opened", "id": "e99a33db9f5e1d38", "date": "2026-12-25T20:50:13.480+00:00", "record": {"format": 1, "id": "e99a33db9f5e1d38", "date": "2026-12-25T20:50:13.480+00:00", "rules": {"schedule": [1, 2, 1], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["Ann", "Ben", "Cy"], "bots": [null, null, null], "starts": [0, 0, 0], "scores": [0, 0, 0], "finished": false, "ended_early": false, "winners": [], "schedule": [1, 2, 1], "decks": 1, "seated": [0, 1, 2], "next_dealer": 0, "rounds": []}}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',2,'{"type": "rename", "names": ["Ann", "Ben", "Cyrus"], "format": 2, "command": [0, "6e2c2d9462ae42bfa575bd2154cec944"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',3,'{"type": "dealer", "player": 2, "format": 2, "command": [0, "09f7ba474b644934889ba5a3cbcbb930"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',4,'{"type": "enter", "round": 0, "cards": 1, "cells": [{"player": 0, "column": "bids", "value": 1, "was": null}, {"player": 1, "column": "bids", "value": 1, "was": null}, {"player": 2, "column": "bids", "value": 0, "was": null}, {"player": 0, "column": "tricks", "value": 0, "was": null}, {"player": 1, "column": "tricks", "value": 1, "was": null}, {"player": 2, "column": "tricks", "value": 0, "was": null}], "overrule": false, "overwrite": false, "format": 2, "command": [0, "5844d6668aac444380f6640fad1f03d4"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',5,'{"type": "enter", "round": 1, "cards": 2, "cells": [{"player": 0, "column": "bids", "value": 1, "was": null}, {"player": 1, "column": "bids", "value": 0, "was": null}, {"player": 2, "column": "bids", "value": 0, "was": null}], "overrule": false, "overwrite": false, "format": 2, "command": [0, "9764e9336998411fa0103be2fbc124d6"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',6,'{"type": "adjust", "round": 1, "player": 1, "points": -10, "note": "Renege", "remove": false, "format": 2, "command": [0, "347dc05062ec45018bea3b2d623e3b63"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',7,'{"type": "misdeal", "format": 2, "command": [0, "42f8af667f064bb6af388cfbe7e1b5c5"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',8,'{"type": "seat", "players": [0, 2], "format": 2, "command": [0, "030cf77da2734d698b05ad3bdceb5b23"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',9,'{"type": "may_win", "player": 1, "allowed": true, "format": 2, "command": [0, "ef9e5befd77841078e4a7f37e7d991f6"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',10,'{"type": "schedule", "to_come": [2, 1, 1], "format": 2, "command": [0, "a slip"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',11,'{"type": "retract", "entry": "a slip", "format": 2, "command": [0, "20252fd5b1764a6c82eca20bd96d5253"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',12,'{"type": "enter", "round": 1, "cards": 2, "cells": [{"player": 0, "column": "bids", "value": 2, "was": null}, {"player": 2, "column": "bids", "value": 1, "was": null}], "overrule": false, "overwrite": false, "format": 2, "command": [0, "0edea64e0b044e5cb783cf8e8b777106"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',13,'{"type": "join", "name": "Di", "start": "average", "format": 2, "command": [0, "f78cd517ac1c495caed671b109aae2cc"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',14,'{"type": "end", "format": 2, "command": [0, "64ac0c98b5c549e7bee92c35c28d8c66"]}');
INSERT INTO "events" VALUES('e99a33db9f5e1d38',15,'{"type": "undo", "format": 2, "command": [0, "dcb9376271c546c9b4087116f87ff352"]}');
INSERT INTO "events" VALUES('5bdc56d5b4569a29',1,'{"type": "opened", "id": "5bdc56d5b4569a29", "date": "2026-12-25T20:50:14.163+00:00", "record": {"format": 1, "id": "5bdc56d5b4569a29", "date": "2026-12-25T20:50:14.163+00:00", "rules": {"schedule": [1], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["Jo", "Kit"], "bots": [null, null], "starts": [0, 0], "scores": [0, 0], "finished": false, "ended_early": false, "winners": [], "schedule": [1], "decks": 1, "seated": [0, 1], "next_dealer": 0, "rounds": []}}');
INSERT INTO "events" VALUES('a61112d60fc074a0',1,'{"type": "opened", "id": "a61112d60fc074a0", "code": "VRXVFB", "date": "2026-12-25T20:50:14.211+00:00", "rules": {"schedule": [1, 1, 17], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "chairs": 2, "seed": null}');
INSERT INTO "events" VALUES('a61112d60fc074a0',2,'{"type": "invited", "names": ["Ann", "Ben", "Di"]}');
INSERT INTO "events" VALUES('a61112d60fc074a0',3,'{"type": "configured", "manners": {"timer": 0, "talk": true, "hints": false}}');
INSERT INTO "events" VALUES('a61112d60fc074a0',4,'{"type": "seated", "member": 3, "name": "Ann", "bot": null}');
INSERT INTO "events" VALUES('a61112d60fc074a0',5,'{"type": "hosted", "member": 3}');
INSERT INTO "events" VALUES('a61112d60fc074a0',6,'{"type": "reordered", "members": [3]}');
INSERT INTO "events" VALUES('bce9912df4418c30',27,'{"type": "rematched", "table": "a61112d60fc074a0", "command": [1, "4f936cfe89dc45fc93f8b5c4b1226b82"]}');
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
INSERT INTO "games" VALUES('55fea023f53162e8','table','HMJWZP','2026-12-25T20:50:11.046+00:00','2026-12-25T20:50:11.046+00:00',0,0,0,NULL);
INSERT INTO "games" VALUES('bce9912df4418c30','table','ZJXFJV','2026-12-25T20:50:12.714+00:00','2026-12-25T20:50:12.714+00:00',1,0,0,'{"format": 1, "id": "bce9912df4418c30", "date": "2026-12-25T20:50:12.714+00:00", "rules": {"schedule": [1, 1, 17], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["Ann", "Ben", "Cy", "Di"], "bots": [null, null, null, null], "starts": [0, 0, 0, 7], "scores": [11, 11, 10, 17], "finished": true, "ended_early": false, "winners": [3], "withdrawn": [2], "schedule": [1, 1], "decks": 1, "seated": [0, 1, 3], "next_dealer": 1, "rounds": [{"seats": [0, 1, 2], "dealer": 2, "cards": 1, "trump": "C", "turned": "9C", "bids": [0, 0, 0], "tricks": [1, 0, 0], "points": [1, 10, 10], "starting_totals": [0, 0, 0], "adjustments": [], "overruled": [], "tie_break": false, "hands": [["AD"], ["4S"], ["4H"]], "plays": [[0, "AD"], [1, "4S"], [2, "4H"]], "stand_in_moves": [2, 5]}, {"seats": [0, 1, 3], "dealer": 0, "cards": 1, "trump": "C", "turned": "AC", "bids": [0, 0, 0], "tricks": [0, 1, 0], "points": [10, 1, 10], "starting_totals": [1, 10, 7], "adjustments": [], "overruled": [], "tie_break": false, "hands": [["TH"], ["8C"], ["7D"]], "plays": [[1, "8C"], [2, "7D"], [0, "TH"]]}]}');
INSERT INTO "games" VALUES('e99a33db9f5e1d38','pad',NULL,'2026-12-25T20:50:13.480+00:00','2026-12-25T20:50:13.480+00:00',0,0,0,'{"format": 1, "id": "e99a33db9f5e1d38", "date": "2026-12-25T20:50:13.480+00:00", "rules": {"schedule": [1, 2, 1], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["Ann", "Ben", "Cyrus", "Di"], "bots": [null, null, null, null], "starts": [0, 0, 0, 5], "scores": [0, 1, 10, 5], "finished": false, "ended_early": false, "winners": [], "schedule": [1, 2, 1], "decks": 1, "seated": [0, 2, 3], "next_dealer": 2, "rounds": [{"seats": [0, 1, 2], "dealer": 2, "cards": 1, "trump": "?", "turned": null, "bids": [1, 1, 0], "tricks": [0, 1, 0], "points": [0, 11, 10], "starting_totals": [0, 0, 0], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 2], "dealer": 0, "cards": 2, "trump": "?", "turned": null, "bids": [2, 1], "tricks": [null, null], "points": [null, null], "starting_totals": [0, 10], "adjustments": [{"player": 1, "points": -10, "note": "Renege"}], "overruled": [], "tie_break": false}]}');
INSERT INTO "games" VALUES('5bdc56d5b4569a29','pad',NULL,'2026-12-25T20:50:14.163+00:00','2026-12-25T20:50:14.163+00:00',0,0,0,'{"format": 1, "id": "5bdc56d5b4569a29", "date": "2026-12-25T20:50:14.163+00:00", "rules": {"schedule": [1], "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["Jo", "Kit"], "bots": [null, null], "starts": [0, 0], "scores": [0, 0], "finished": false, "ended_early": false, "winners": [], "schedule": [1], "decks": 1, "seated": [0, 1], "next_dealer": 0, "rounds": []}');
INSERT INTO "games" VALUES('a61112d60fc074a0','table','VRXVFB','2026-12-25T20:50:14.211+00:00','2026-12-25T20:50:14.211+00:00',0,0,0,NULL);
INSERT INTO "games" VALUES('50c3986f745033b4','import',NULL,'2026-12-25T20:50:16.333+00:00','2026-12-25T20:50:16.333+00:00 0000000',1,0,0,'{"format": 1, "id": "50c3986f745033b4", "rules": {"schedule": "up-down", "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["Ann", "Bj\u00f6rn", "Cyrus"], "bots": [null, null, null], "starts": [0, 0, 0], "scores": [66, 45, 45], "finished": true, "ended_early": false, "winners": [0], "schedule": [1, 2, 3, 4, 3, 2, 1], "decks": 1, "seated": [0, 1, 2], "next_dealer": null, "rounds": [{"seats": [0, 1, 2], "dealer": null, "cards": 1, "trump": "?", "turned": null, "bids": [1, 0, 1], "tricks": [1, 0, 0], "points": [11, 10, 0], "starting_totals": [0, 0, 0], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 2, "trump": "?", "turned": null, "bids": [0, 1, 0], "tricks": [0, 1, 1], "points": [10, 11, 1], "starting_totals": [11, 10, 0], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 3, "trump": "?", "turned": null, "bids": [2, 1, 1], "tricks": [2, 0, 1], "points": [12, 0, 11], "starting_totals": [21, 21, 1], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 4, "trump": "?", "turned": null, "bids": [1, 2, 0], "tricks": [1, 2, 1], "points": [11, 12, 1], "starting_totals": [33, 21, 12], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 3, "trump": "?", "turned": null, "bids": [0, 2, 2], "tricks": [0, 1, 2], "points": [10, 1, 12], "starting_totals": [44, 33, 13], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 2, "trump": "?", "turned": null, "bids": [1, 0, 0], "tricks": [2, 0, 0], "points": [2, 10, 10], "starting_totals": [54, 34, 25], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 1, "trump": "?", "turned": null, "bids": [0, 0, 0], "tricks": [0, 1, 0], "points": [10, 1, 10], "starting_totals": [56, 44, 35], "adjustments": [], "overruled": [], "tie_break": false}]}');
INSERT INTO "games" VALUES('50c3986f745033b4~775e05bd','import',NULL,'2026-12-25T20:50:16.333+00:00','2026-12-25T20:50:16.333+00:00 0000000',1,0,1,'{"format": 1, "id": "50c3986f745033b4~775e05bd", "rules": {"schedule": "up-down", "top": 10, "top_rounds": 1, "one_card_rounds": 1, "step": 1, "target": "none", "max_rounds": 50, "trump": "turned", "top_trump": "same", "round_trumps": {}, "no_card_left": "cut", "bidding": "left-of-dealer", "hook": true, "hook_from": 1, "first_lead": "left-of-dealer", "break_trump": false, "must_trump": false, "must_beat": false, "forehead": false, "deck": "full", "scoring": {"made": {"points": 10, "per_trick": 1}, "over": {"per_trick": 1}, "under": {"per_trick": 1}, "zero_made": "same", "zero_missed": "same", "special": {}}, "ties": "shared", "game_name": "Oh Hell", "min_players": 2, "max_players": 20}, "players": ["Ann", "Bj\u00f6rn", "Cy"], "bots": [null, null, null], "starts": [0, 0, 0], "scores": [66, 45, 45], "finished": true, "ended_early": false, "winners": [0], "schedule": [1, 2, 3, 4, 3, 2, 1], "decks": 1, "seated": [0, 1, 2], "next_dealer": null, "rounds": [{"seats": [0, 1, 2], "dealer": null, "cards": 1, "trump": "?", "turned": null, "bids": [1, 0, 1], "tricks": [1, 0, 0], "points": [11, 10, 0], "starting_totals": [0, 0, 0], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 2, "trump": "?", "turned": null, "bids": [0, 1, 0], "tricks": [0, 1, 1], "points": [10, 11, 1], "starting_totals": [11, 10, 0], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 3, "trump": "?", "turned": null, "bids": [2, 1, 1], "tricks": [2, 0, 1], "points": [12, 0, 11], "starting_totals": [21, 21, 1], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 4, "trump": "?", "turned": null, "bids": [1, 2, 0], "tricks": [1, 2, 1], "points": [11, 12, 1], "starting_totals": [33, 21, 12], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 3, "trump": "?", "turned": null, "bids": [0, 2, 2], "tricks": [0, 1, 2], "points": [10, 1, 12], "starting_totals": [44, 33, 13], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 2, "trump": "?", "turned": null, "bids": [1, 0, 0], "tricks": [2, 0, 0], "points": [2, 10, 10], "starting_totals": [54, 34, 25], "adjustments": [], "overruled": [], "tie_break": false}, {"seats": [0, 1, 2], "dealer": null, "cards": 1, "trump": "?", "turned": null, "bids": [0, 0, 0], "tricks": [0, 1, 0], "points": [10, 1, 10], "starting_totals": [56, 44, 35], "adjustments": [], "overruled": [], "tie_break": false}]}');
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
INSERT INTO "keys" VALUES('4fa08bc6f770a8006ebac84fc7adeef338b8b53747a22c76ea1a9accbb147535','55fea023f53162e8',1);
INSERT INTO "keys" VALUES('f05c8a8842fce3c61f10735ec886752e6ecb49f25d86cbc85f3c68e60c123f80','55fea023f53162e8',1);
INSERT INTO "keys" VALUES('ce81f518cd4a9dd6ce84d45b99eb69dda20135a749d39af0f689a3404e74f9f0','55fea023f53162e8',2);
INSERT INTO "keys" VALUES('362de74de71d725381f03c5089525dfb4d33d5d3fe59c0de68143d2dedabbda7','55fea023f53162e8',2);
INSERT INTO "keys" VALUES('1d0da4c9d6a90515ff9971c92ad0b91ef5bd776407ee856feba1f7ff84f5ee9b','55fea023f53162e8',1);
INSERT INTO "keys" VALUES('05f47bd64c62bfb225e6e2c09276396f110d48eae003717970dc65c7156bd1c8','55fea023f53162e8',2);
INSERT INTO "keys" VALUES('1aef57ba6a8f2f9d2d77b0ed6a594bc7173f4d4ea1d6597238d29474da60097b','bce9912df4418c30',1);
INSERT INTO "keys" VALUES('bdfba2f82fc394f90e4c26d0103c92c5b0c600c0b500a00803d4b79b49335118','bce9912df4418c30',1);
INSERT INTO "keys" VALUES('97d8337f9f38bfa3f4905623558addb02db4a22e80dbad92254d6f597a303169','bce9912df4418c30',2);
INSERT INTO "keys" VALUES('dab7238b81a6aa4973abf66f3d73e6b8657057af8f533d47ddfcbdd17655b2be','bce9912df4418c30',2);
INSERT INTO "keys" VALUES('ef54ef0ace2a80d53632c13efe19804f15af189f695223eb2bb4cc989c13ae31','bce9912df4418c30',3);
INSERT INTO "keys" VALUES('85c6c6667239379fc0ac13c95e0cf46b3c7127d1d86a243efb63db250769e400','bce9912df4418c30',3);
INSERT INTO "keys" VALUES('99b7f7f360df39cf388d2fca5587e181a5babe03596defab6cfabc27bf909bc4','bce9912df4418c30',6);
INSERT INTO "keys" VALUES('b0c4308382c2311b5cdf3b306059a312f7e0afdd1469be3a5b5746fe3453125f','bce9912df4418c30',6);
INSERT INTO "keys" VALUES('eee3a8c9559e714daacdc61a702d81538706cd76e51f1cc1c134361d0484bd11','e99a33db9f5e1d38',0);
INSERT INTO "keys" VALUES('8c14bce16cb2b0431b973300418103b94a5ec6ce9519c4df401505ca8808ebb9','5bdc56d5b4569a29',0);
INSERT INTO "keys" VALUES('b0c4308382c2311b5cdf3b306059a312f7e0afdd1469be3a5b5746fe3453125f','a61112d60fc074a0',-1);
INSERT INTO "keys" VALUES('99b7f7f360df39cf388d2fca5587e181a5babe03596defab6cfabc27bf909bc4','a61112d60fc074a0',-1);
INSERT INTO "keys" VALUES('1aef57ba6a8f2f9d2d77b0ed6a594bc7173f4d4ea1d6597238d29474da60097b','a61112d60fc074a0',-1);
INSERT INTO "keys" VALUES('bdfba2f82fc394f90e4c26d0103c92c5b0c600c0b500a00803d4b79b49335118','a61112d60fc074a0',-1);
INSERT INTO "keys" VALUES('97d8337f9f38bfa3f4905623558addb02db4a22e80dbad92254d6f597a303169','a61112d60fc074a0',-1);
INSERT INTO "keys" VALUES('ef54ef0ace2a80d53632c13efe19804f15af189f695223eb2bb4cc989c13ae31','a61112d60fc074a0',-1);
INSERT INTO "keys" VALUES('85c6c6667239379fc0ac13c95e0cf46b3c7127d1d86a243efb63db250769e400','a61112d60fc074a0',-1);
INSERT INTO "keys" VALUES('dab7238b81a6aa4973abf66f3d73e6b8657057af8f533d47ddfcbdd17655b2be','a61112d60fc074a0',-1);
INSERT INTO "keys" VALUES('bdfba2f82fc394f90e4c26d0103c92c5b0c600c0b500a00803d4b79b49335118','a61112d60fc074a0',3);
INSERT INTO "keys" VALUES('1aef57ba6a8f2f9d2d77b0ed6a594bc7173f4d4ea1d6597238d29474da60097b','a61112d60fc074a0',3);
CREATE TABLE owner_keys (
	digest VARCHAR NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "owner_keys" VALUES('5be06ac3f7d36acf2a0fb3befa78d7ec3323d2d31f2cc48ad0839a29480ddd2b');
CREATE TABLE reviews (
	game_id VARCHAR NOT NULL, 
	players JSON NOT NULL, 
	review JSON NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value JSON NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret','"1kOAaoAtPdujFDqAw_6JlMrF2JzT6XSEfrUwyWNuSc8"');
INSERT INTO "settings" VALUES('limits','{}');
CREATE TABLE short_keys (
	digest VARCHAR NOT NULL, 
	first_used DOUBLE NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "short_keys" VALUES('8ecf577318a8cc7a73fa7744defc23e75b6d32f7a869f21193c9dd2cce080d26',1.79823181415103173262e+09);
CREATE INDEX ix_games_in_order ON games (date, added);
CREATE INDEX ix_keys_game_id ON keys (game_id);
CREATE INDEX ix_short_keys_first_used ON short_keys (first_used);
COMMIT;

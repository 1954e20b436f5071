// Generated from /openapi.json by `npm run types`. Do not edit it.

export as namespace Api;

export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AboutServer: {
            lan: string[];
            owner: boolean;
        };
        AcceptedChallenge: {
            link: string;
            name: string;
        };
        AddBot: {
            by?: number | null;
            id: string;
            level: string;
            start?: number | ("lowest" | "average");
            type: "add_bot";
        };
        AddPlayer: {
            edition: number;
            id: string;
            name: string;
            start?: number | ("lowest" | "average");
            type: "join";
        };
        Adjust: {
            edition: number;
            id: string;
            note?: string;
            player: number;
            points: number;
            remove?: boolean;
            round: number;
            type: "adjust";
        };
        AdjustmentJson: {
            note: string;
            player: number;
            points: number;
        };
        Admit: {
            by?: number | null;
            id: string;
            member: number;
            start?: number | ("lowest" | "average");
            type: "admit";
        };
        AdviceRequest: {
            bids?: number[];
            hand: string[];
            names?: string[];
            played?: string[];
            players: number;
            round?: number | null;
            rules?: string | {
                [key: string]: unknown;
            };
            runs?: number[] | null;
            scores?: number[] | null;
            seat?: number | null;
            to_come?: number[] | null;
            trump?: string | null;
            turned?: string | null;
        };
        AdviceView: {
            costly?: (number | string)[];
            moves: components["schemas"]["AdvisedMoveView"][];
            notes: string[];
            rivals?: components["schemas"]["RivalView"][];
        };
        AdvisedMoveView: {
            cards: {
                [key: string]: number;
            };
            detail: string;
            error: number;
            make: number;
            move: number | string;
            points: number;
            rank: number;
            reason: string;
            tricks: number[];
            win: number | null;
        };
        AgainstLevel: {
            games: number;
            level: string | null;
            wins: number;
        };
        AnotherTry: {
            before: components["schemas"]["Outcome"];
            now: components["schemas"]["Outcome"] | null;
            views: components["schemas"]["TableView"][];
        };
        Answers: {
            "GET /daily/{day}": components["schemas"]["DailyCalendar"];
            "GET /healthz": components["schemas"]["Health"];
            "GET /history": components["schemas"]["GameListing"];
            "GET /history/choices": components["schemas"]["NarrowingChoices"];
            "GET /history/damaged": components["schemas"]["DamagedGames"];
            "GET /history/deleted": components["schemas"]["GameListing"];
            "GET /history/export.{file_type}": components["schemas"]["RecordJson"][];
            "GET /history/games/{game_id}": components["schemas"]["KeptGame"];
            "GET /history/games/{game_id}/export.{file_type}": components["schemas"]["RecordJson"];
            "GET /history/imports": components["schemas"]["Undoable"];
            "GET /history/people": components["schemas"]["Everyone"];
            "GET /history/seasons": components["schemas"]["SeasonList"];
            "GET /history/seasons/{season_id}": components["schemas"]["SeasonStandings"];
            "GET /history/spellings": components["schemas"]["MergedNames"];
            "GET /history/stats": components["schemas"]["Statistics"];
            "GET /lessons": components["schemas"]["LessonList"];
            "GET /nights": components["schemas"]["NightInBrief"][];
            "GET /nights/{night_id}": components["schemas"]["NightView"];
            "GET /pads": components["schemas"]["PadToResume"][];
            "GET /pads/{pad_id}": components["schemas"]["PadView"];
            "GET /puzzles/themes": components["schemas"]["ThemeList"];
            "GET /rules": components["schemas"]["RuleChoices"];
            "GET /server": components["schemas"]["AboutServer"];
            "GET /server/lan": components["schemas"]["HomeNetwork"];
            "GET /server/limits": components["schemas"]["RateLimit"][];
            "GET /server/share": components["schemas"]["Sharing"];
            "GET /tables": components["schemas"]["TableToResume"][];
            "GET /tables/{table_id}": components["schemas"]["TableView"];
            "GET /tables/{table_id}/both-games": components["schemas"]["Comparison"];
            "GET /tables/{table_id}/both-games/{number}": components["schemas"]["CoachsWord"];
            "GET /tables/{table_id}/challenge": components["schemas"]["ChallengeLink"];
            "GET /tables/{table_id}/daily": components["schemas"]["Comparison"];
            "GET /tables/{table_id}/record": components["schemas"]["RecordJson"];
            "GET /tables/{table_id}/rules": components["schemas"]["RulesInWords"];
            "POST /advice": components["schemas"]["AdviceView"];
            "POST /challenges": components["schemas"]["SetTable"];
            "POST /challenges/read": components["schemas"]["ChallengeOffer"];
            "POST /daily/{day}": components["schemas"]["SetTable"];
            "POST /history/games/{game_id}/again": components["schemas"]["AnotherTry"];
            "POST /history/games/{game_id}/review": components["schemas"]["ReviewProgress"];
            "POST /history/habits": components["schemas"]["Habits"];
            "POST /history/import": components["schemas"]["ImportReport"];
            "POST /history/import/preview": components["schemas"]["ImportPreview"];
            "POST /history/people/{person_id}/games": components["schemas"]["Who"];
            "POST /history/progress": components["schemas"]["Progress"];
            "POST /history/seasons": components["schemas"]["Season"];
            "POST /history/seasons/{season_id}": components["schemas"]["Season"];
            "POST /join": components["schemas"]["LetIn"];
            "POST /lessons/{number}": components["schemas"]["LessonStep"];
            "POST /nights": components["schemas"]["OpenedTable"];
            "POST /nights/{night_id}/commands": components["schemas"]["NightView"];
            "POST /odds": components["schemas"]["OddsAnswer"];
            "POST /odds/cells": components["schemas"]["OddsChart"];
            "POST /odds/guide": components["schemas"]["Guide"];
            "POST /odds/two-cards": components["schemas"]["TwoCardChart"];
            "POST /pads": components["schemas"]["OpenedPad"];
            "POST /pads/{pad_id}/commands": components["schemas"]["PadView"];
            "POST /pads/cut": components["schemas"]["CutResult"];
            "POST /puzzles": components["schemas"]["Puzzle"];
            "POST /puzzles/own": components["schemas"]["Puzzle"];
            "POST /puzzles/saved": components["schemas"]["Puzzle"];
            "POST /real-cards/round": components["schemas"]["RealRoundView"];
            "POST /real-cards/trumps": components["schemas"]["FixedTrumps"];
            "POST /rules/check": components["schemas"]["CheckedRules"];
            "POST /rules/read": components["schemas"]["RulesJson"];
            "POST /server/lan": components["schemas"]["HomeLinks"];
            "POST /tables": components["schemas"]["OpenedTable"];
            "POST /tables/{table_id}/commands": components["schemas"]["TableView"];
            "POST /tables/{table_id}/hint": components["schemas"]["AdviceView"];
            "POST /tables/{table_id}/links": components["schemas"]["SeatLink"];
            "POST /watch": components["schemas"]["LetIn"];
        };
        BiddingHabit: {
            average_excess: number | null;
            leans: ("over" | "under") | null;
            overbid: number;
            underbid: number;
        };
        BiddingReview: {
            decisions: components["schemas"]["Decision"][];
            players: components["schemas"]["ReviewedBidder"][];
        };
        BiddingTurnFigures: {
            average_points: number | null;
            made: number;
            rounds: number;
            seat: number;
            share: number | null;
        };
        BidFigures: {
            average_points: number | null;
            made: number;
            rounds: number;
            share: number | null;
        };
        BlankSheet: {
            decks?: number;
            paper?: "a4" | "letter";
            players: string[];
            rules?: string | {
                [key: string]: unknown;
            };
        };
        Bodies: {
            "POST /advice": components["schemas"]["AdviceRequest"];
            "POST /challenges": components["schemas"]["AcceptedChallenge"];
            "POST /challenges/read": components["schemas"]["PastedChallenge"];
            "POST /daily/{day}": components["schemas"]["DailyPlayer"];
            "POST /history/games/{game_id}/again": components["schemas"]["TryAgainRequest"];
            "POST /history/habits": components["schemas"]["OwnName"];
            "POST /history/people/{person_id}/games": components["schemas"]["HandOver"];
            "POST /history/people/{person_id}/merge": components["schemas"]["MergeInto"];
            "POST /history/people/{person_id}/name": components["schemas"]["NewName"];
            "POST /history/people/{person_id}/new-games": components["schemas"]["NewName"];
            "POST /history/progress": components["schemas"]["OwnName"];
            "POST /history/seasons": components["schemas"]["SeasonKeys"];
            "POST /history/seasons/{season_id}": components["schemas"]["SeasonKeys"];
            "POST /history/spellings": components["schemas"]["Merge"];
            "POST /join": components["schemas"]["Joining"];
            "POST /lessons/{number}": components["schemas"]["OwnMoves"];
            "POST /nights": components["schemas"]["NewNight"];
            "POST /nights/{night_id}/commands": components["schemas"]["StartNight"] | components["schemas"]["LeaveNight"] | components["schemas"]["CloseNight"];
            "POST /odds": components["schemas"]["OddsQuery"];
            "POST /odds/cells": components["schemas"]["ChartQuery"];
            "POST /odds/chart.{file_type}": components["schemas"]["ChartOrder"];
            "POST /odds/guide": components["schemas"]["GuideQuery"];
            "POST /odds/guide.pdf": components["schemas"]["GuideQuery"];
            "POST /odds/postcard.pdf": components["schemas"]["PostcardOrder"];
            "POST /odds/postcard/{side}.svg": components["schemas"]["PostcardOrder"];
            "POST /odds/two-cards": components["schemas"]["TwoCardQuery"];
            "POST /pads": components["schemas"]["NewPad"];
            "POST /pads/{pad_id}/commands": components["schemas"]["Enter"] | components["schemas"]["Retract"] | components["schemas"]["Undo"] | components["schemas"]["Redo"] | components["schemas"]["Misdeal"] | components["schemas"]["EndEarly"] | components["schemas"]["PlayOff"] | components["schemas"]["Adjust"] | components["schemas"]["AddPlayer"] | components["schemas"]["Reseat"] | components["schemas"]["MayWin"] | components["schemas"]["SetDealer"] | components["schemas"]["Rename"] | components["schemas"]["SetSchedule"];
            "POST /pads/{pad_id}/keys": components["schemas"]["Token"];
            "POST /pads/blank.pdf": components["schemas"]["BlankSheet"];
            "POST /pads/cut": components["schemas"]["Cut"];
            "POST /puzzles": components["schemas"]["PuzzleRequest"];
            "POST /puzzles/own": components["schemas"]["OwnPuzzleRequest"];
            "POST /puzzles/saved": components["schemas"]["SavedPuzzleRequest"];
            "POST /real-cards/round": components["schemas"]["RoundSoFar"];
            "POST /real-cards/trumps": components["schemas"]["HandSize"];
            "POST /rules/check": components["schemas"]["RulesQuery"];
            "POST /rules/read": components["schemas"]["RulesFile"];
            "POST /rules/saved": components["schemas"]["NamedRules"];
            "POST /rules/sheet.pdf": components["schemas"]["RulesToPrint"];
            "POST /server/limits": {
                [key: string]: number;
            };
            "POST /server/owner": components["schemas"]["Token"];
            "POST /tables": components["schemas"]["NewTable"];
            "POST /tables/{table_id}/commands": components["schemas"]["Start"] | components["schemas"]["MakeMove"] | components["schemas"]["TakeBack"] | components["schemas"]["Pause"] | components["schemas"]["Resume"] | components["schemas"]["Reschedule"] | components["schemas"]["End"] | components["schemas"]["Configure"] | components["schemas"]["Say"] | components["schemas"]["React"] | components["schemas"]["AddBot"] | components["schemas"]["SetChairs"] | components["schemas"]["Admit"] | components["schemas"]["Remove"] | components["schemas"]["Leave"] | components["schemas"]["Reorder"] | components["schemas"]["StandIn"] | components["schemas"]["TakeSeat"] | components["schemas"]["MakeHost"] | components["schemas"]["ChooseLook"] | components["schemas"]["PutName"] | components["schemas"]["PlayAgain"] | components["schemas"]["Rematch"];
            "POST /tables/{table_id}/keys": components["schemas"]["Token"];
            "POST /tables/{table_id}/links": components["schemas"]["SeatLinkOrder"];
            "POST /watch": components["schemas"]["Watching"];
        };
        CellEntry: {
            column: "bids" | "tricks";
            player: number;
            value: number;
            was?: number | null;
        };
        ChallengeLink: {
            link: string;
            words: string;
        };
        ChallengeOffer: {
            finished: boolean;
            levels: string[];
            link: string;
            points: number;
            rounds: number;
            rules: {
                [key: string]: string;
            };
            sender: string;
            table: string | null;
        };
        ChartCell: {
            bid: number;
            chance: number;
            lead: boolean;
            players: number;
            rank: string;
            text: string;
            trump: boolean;
        };
        ChartOrder: {
            cards?: number;
            players?: number | null;
            rules?: string | {
                [key: string]: unknown;
            };
            seat?: number | null;
            trump?: string | null;
            turned?: string | null;
        };
        ChartQuery: {
            players?: number | null;
            rules?: string | {
                [key: string]: unknown;
            };
            turned?: string | null;
        };
        CheckedRules: {
            rules: components["schemas"]["RulesJson"];
            sample: number[][];
            schedule: number[];
            toml: string;
            words: {
                [key: string]: string;
            };
        };
        ChooseLook: {
            by?: number | null;
            colour: "red" | "orange" | "yellow" | "green" | "teal" | "blue" | "purple" | "pink";
            face: "cat" | "dog" | "fox" | "bear" | "rabbit" | "frog" | "panda" | "mouse";
            id: string;
            type: "look";
        };
        ChosenCell: {
            column: number;
            row: number;
            tab: number;
            text: string;
        };
        ChosenLine: {
            at: number;
            player?: string | null;
            role?: ("player" | "round" | "cards" | "bid" | "tricks" | "points" | "total" | "dealer" | "trump" | "date" | "game" | "penalty" | "ignore") | ("heading" | "start") | null;
            tab: number;
        };
        CloseNight: {
            type: "close";
        };
        CoachsWord: {
            words: string;
        };
        Comparison: {
            about_the_bots: string | null;
            cut_short?: string | null;
            others_points: number;
            points: number;
            rounds: components["schemas"]["RoundCompared"][];
            to_paste: string[];
        };
        Configure: {
            by?: number | null;
            hints?: boolean | null;
            id: string;
            talk?: boolean | null;
            timer?: number | null;
            type: "configure";
        };
        Cut: {
            players: number;
        };
        CutResult: {
            cuts: [
                number,
                string
            ][][];
            dealer: number;
        };
        DailyCalendar: {
            days: components["schemas"]["FirstTry"][];
            run: number;
        };
        DailyPlayer: {
            name: string;
        };
        DamagedGames: string[];
        DealingFigures: {
            as_dealer: components["schemas"]["BidFigures"];
            cost: number | null;
            otherwise: components["schemas"]["BidFigures"];
        };
        Decision: {
            better: number | string | null;
            cost: number;
            detail?: string | null;
            mark: ("inaccuracy" | "mistake" | "blunder") | null;
            move: number | string;
            phase: "bidding" | "naming" | "playing" | "over";
            player: number;
            reason: string | null;
            round: number;
            seat: number;
            step: number;
            trick: number;
        };
        End: {
            by?: number | null;
            id: string;
            type: "end";
        };
        EndEarly: {
            edition: number;
            id: string;
            type: "end";
        };
        Enter: {
            cards: number;
            cells: components["schemas"]["CellEntry"][];
            id: string;
            overrule?: boolean;
            overwrite?: boolean;
            round: number;
            type: "enter";
        };
        ErrorView: {
            round: number;
            seats: components["schemas"]["SeatAtError"][];
            step: number;
            theme: components["schemas"]["Theme"];
            trump: string | null;
        };
        Everyone: {
            people: components["schemas"]["PersonInBrief"][];
        };
        FirstTry: {
            day: string;
            finished: boolean;
            table: string;
        };
        FixedTrumps: {
            fixed: string[];
        };
        FormulaJson: {
            per_bid?: number;
            per_bid_squared?: number;
            per_card?: number;
            per_miss?: number;
            per_miss_rising?: number;
            per_miss_squared?: number;
            per_trick?: number;
            points?: number;
        };
        GameFound: {
            column: number;
            date: string | null;
            key: string;
            players: string[];
            row: number;
            standing: ("new" | "changed" | "same" | "different") | null;
            tab: number;
            warnings: number;
        };
        GameInBrief: {
            date: string | null;
            finished: boolean;
            id: string;
            occasion?: string | null;
            players: string[];
            rounds: number;
            scores: number[];
            winners: number[];
            withdrawn: number[];
        };
        GameListing: {
            damaged: string[];
            games: components["schemas"]["GameInBrief"][];
            next: number | null;
        };
        GameWarning: {
            game: number;
            text: string;
        };
        GridInView: {
            columns: components["schemas"]["LineInGrid"][];
            earlier: number | null;
            later: number | null;
            rows: components["schemas"]["RowInGrid"][];
            tab: number;
            tabs: string[];
        };
        Guide: {
            exact: boolean;
            game_name: string;
            notes: string[];
            rows: components["schemas"]["GuideRow"][];
            steps: string[];
            terms: components["schemas"]["GuideTerm"][];
        };
        GuideQuery: {
            players?: number | null;
            rules?: string | {
                [key: string]: unknown;
            };
            trump?: string | null;
        };
        GuideRow: {
            agrees: number;
            cards: number;
            error: number;
            players: number;
            trumps: boolean;
            values: (number | null)[];
        };
        GuideTerm: {
            kind: "start" | "trump" | "side" | "joker" | "lead";
            name: string;
            ranks: string;
        };
        Habit: {
            cost: number;
            errors: number;
            games: number;
            theme: components["schemas"]["Theme"];
        };
        Habits: {
            games: number;
            games_needed: number;
            habits: components["schemas"]["Habit"][];
        };
        HandOver: {
            games: string[];
            name?: string | null;
            to?: string | null;
        };
        HandSize: {
            cards: number;
            players: number;
            rules?: string | {
                [key: string]: unknown;
            };
        };
        HandSizeFigures: {
            average_points: number | null;
            cards: number;
            made: number;
            rounds: number;
            share: number | null;
        };
        HeadToHead: {
            ahead: number;
            behind: number;
            bot: string | null;
            level: number;
            name: string;
        };
        Health: {
            status: "ok";
        };
        HomeLinks: {
            lan: string[];
        };
        HomeNetwork: {
            addresses: components["schemas"]["NetworkAddress"][];
            everywhere: boolean;
            remembered: boolean;
        };
        ImportChoices: {
            as_written?: boolean;
            cells?: components["schemas"]["ChosenCell"][];
            columns?: components["schemas"]["ChosenLine"][];
            dates?: ("day-first" | "month-first") | null;
            encoding?: string | null;
            headings?: {
                [key: string]: "player" | "round" | "cards" | "bid" | "tricks" | "points" | "total" | "dealer" | "trump" | "date" | "game" | "penalty" | "ignore";
            };
            hidden_tabs?: boolean;
            left_out?: string[];
            names?: {
                [key: string]: string;
            };
            rows?: components["schemas"]["ChosenLine"][];
            scoring?: string | null;
        };
        ImportPreview: {
            choices: components["schemas"]["ImportChoices"];
            count?: number;
            encoding?: string | null;
            first_listed?: number;
            games?: components["schemas"]["GameFound"][];
            grid?: components["schemas"]["GridInView"] | null;
            look_alikes?: components["schemas"]["LookAlike"][];
            more_not_read?: number;
            more_warnings?: number;
            names?: string[];
            not_read?: components["schemas"]["NotRead"][];
            refusal?: string | null;
            remembered: boolean;
            shown?: components["schemas"]["PreviewedGame"] | null;
            tally?: {
                [key: string]: number;
            };
            warnings?: components["schemas"]["GameWarning"][];
        };
        ImportReport: {
            changed: number;
            count: number;
            different: number;
            games: components["schemas"]["PreviewedGame"][];
            names: string[];
            new: number;
            warnings: string[];
        };
        Joining: {
            code: string;
            name: string;
        };
        KeptGame: {
            date: string | null;
            dealt: boolean;
            finished: boolean;
            id: string;
            people: components["schemas"]["Who"][];
            players: string[];
            sheet: components["schemas"]["SheetView"];
        };
        LastTrick: {
            cancelled: number[];
            plays: [
                number,
                string
            ][];
            winner: number;
        };
        LatestImport: {
            games: number;
            id: string;
            name: string;
            when: string;
        };
        Leave: {
            by?: number | null;
            id: string;
            type: "leave";
        };
        LeaveNight: {
            member: number;
            type: "leave";
        };
        LessonList: {
            titles: string[];
        };
        LessonStep: {
            about_bids: boolean;
            lessons: number;
            passed: boolean | null;
            title: string;
            views: components["schemas"]["TableView"][];
            words: string;
        };
        LetIn: {
            id: string;
            kind?: "night" | null;
            token: string;
        };
        LineInGrid: {
            at: number;
            label: string;
            player: string | null;
            role: string | null;
        };
        LookAlike: {
            known: string;
            name: string;
        };
        MakeHost: {
            by?: number | null;
            id: string;
            member: number;
            type: "make_host";
        };
        MakeMove: {
            by?: number | null;
            id: string;
            move: unknown;
            turn: unknown;
            type: "move";
        };
        MayWin: {
            allowed?: boolean;
            edition: number;
            id: string;
            player: number;
            type: "may_win";
        };
        Merge: {
            name: string | null;
            spelling: string;
        };
        MergedNames: {
            [key: string]: string;
        };
        MergeInto: {
            into: string;
        };
        Misdeal: {
            edition: number;
            id: string;
            type: "misdeal";
        };
        NamedRules: {
            name: string;
            rules: string | {
                [key: string]: unknown;
            };
        };
        NarrowingChoices: {
            kind: components["schemas"]["WayToNarrow"][];
            person: components["schemas"]["WayToNarrow"][];
            rules: components["schemas"]["WayToNarrow"][];
            season: components["schemas"]["WayToNarrow"][];
        };
        NetworkAddress: {
            adapter: string;
            address: string;
            open: boolean;
        };
        NewName: {
            name: string;
        };
        NewNight: {
            level?: string;
            players?: number;
            rules?: string | {
                [key: string]: unknown;
            };
            title: string;
            together?: boolean;
        };
        NewPad: {
            dealer?: number;
            decks?: number;
            players: string[];
            rules?: string | {
                [key: string]: unknown;
            };
        };
        NewTable: {
            bots?: string[];
            chairs?: number;
            name: string;
            rules?: string | {
                [key: string]: unknown;
            };
            start?: boolean;
        };
        NightInBrief: {
            date: string;
            id: string;
            phase: "gathering" | "playing" | "over";
            title: string;
        };
        NightStanding: {
            matchpoints: number;
            member: number;
            missed: number;
            name: string;
            place: number | null;
            played: number;
            points: number;
            rounds: components["schemas"]["RoundScore"][];
            share: number | null;
        };
        NightView: {
            cards: number[];
            code: string;
            counted: number;
            date: string;
            headline: string;
            hosting: boolean;
            id: string;
            phase: "gathering" | "playing" | "over";
            standings: components["schemas"]["NightStanding"][];
            table: string | null;
            terms: string;
            title: string;
            together: boolean;
            you: number | null;
        };
        NotRead: {
            answers: components["schemas"]["OfferedAnswer"][];
            is_game: boolean;
            reason: string;
            row: number;
            tab: number;
        };
        OccasionView: {
            counts: boolean;
            kind: "daily" | "challenge" | "night";
            of: string;
        };
        OddsAnswer: {
            bid: number;
            chance: number;
            error?: number | null;
            exact?: boolean;
            forced: boolean;
            fraction: string;
            notes: string[];
            points: number[];
            reason: string;
            threshold: number | null;
            win?: number[];
        };
        OddsChart: {
            caption: string;
            cells: components["schemas"]["ChartCell"][];
            leader: number | null;
            sealed: boolean;
            trump: string | null;
        };
        OddsQuery: {
            bid_apart?: boolean;
            bids?: number[] | null;
            card?: string | null;
            lead?: boolean | null;
            players: number;
            rules?: string | {
                [key: string]: unknown;
            };
            scores?: number[] | null;
            seat?: number | null;
            sees?: string[] | null;
            trump?: string | null;
            turned?: string | null;
        };
        OfferedAnswer: {
            choices: components["schemas"]["ImportChoices"];
            label: string;
        };
        OpenedPad: {
            id: string;
            token: string;
        };
        OpenedTable: {
            code: string;
            id: string;
            token: string;
        };
        OpenRound: {
            bids: (number | null)[];
            cards: number;
            dealer: number;
            hands: string[][];
            players: number[];
            points: number[];
            tricks: components["schemas"]["OpenTrick"][];
            trump: string | null;
            turned: string | null;
        };
        OpenTrick: {
            plays: [
                number,
                string
            ][];
            winner: number;
        };
        Outcome: {
            bid: number;
            points: number;
            taken: number;
        };
        OwnFeat: {
            games: string[];
            kind: "perfect" | "long_run" | "comeback" | "all_the_way" | "slam" | "beat_master";
            title: string;
        };
        OwnGame: {
            against: string | null;
            bids: number;
            id: string;
            lost: number | null;
            made: number;
            won: boolean;
        };
        OwnMoves: {
            moves?: (number | string)[];
        };
        OwnName: {
            formerly?: string[];
            name: string;
        };
        OwnPuzzleRequest: {
            formerly?: string[];
            name: string;
            seed?: number;
            skip?: string[];
            theme?: ("bids-too-high" | "bids-too-low" | "wrong-trump" | "wrong-lead" | "takes-a-trick" | "lets-a-trick-go" | "keeps-a-danger" | "wastes-a-winner" | "wrong-card") | null;
        };
        PadAdjustment: {
            note: string;
            player: number;
            points: number;
        };
        PadJoiner: {
            among: number[];
            player: number;
            round: number;
            start: string;
        };
        PadRound: {
            adjustments: components["schemas"]["PadAdjustment"][];
            bids: (number | null)[];
            blind: boolean;
            cards: number;
            counts_for_streaks: boolean;
            dealer: number | null;
            hooked: boolean;
            multiplier: number;
            order: number[];
            tie_break: boolean;
            tricks: (number | null)[];
            trump: string | null;
            written: (number | null)[];
        };
        PadToResume: {
            date: string | null;
            id: string;
            players: string[];
            round: number;
        };
        PadView: {
            begun: number;
            can_redo: boolean;
            can_undo: boolean;
            edition: number;
            ended_early: boolean;
            finished: boolean;
            id: string;
            joiners: components["schemas"]["PadJoiner"][];
            keeper: boolean;
            links: {
                [key: string]: string;
            };
            next_dealer: number | null;
            places: number[];
            players: string[];
            points: {
                [key: string]: number[][];
            };
            rounds: components["schemas"]["PadRound"][];
            rules: components["schemas"]["RulesJson"];
            scheduled: number;
            scores: number[];
            seated: number[];
            starts: number[];
            version: number;
            winners: number[];
            withdrawn: number[];
        };
        PastedChallenge: {
            link: string;
        };
        Pause: {
            by?: number | null;
            id: string;
            type: "pause";
        };
        Person: {
            away: boolean;
            bot: string | null;
            colour: string | null;
            face: string | null;
            gone: ("left" | "removed") | null;
            id: number;
            name: string;
            stand_in: boolean;
            start: number | string;
        };
        PersonInBrief: {
            games: number;
            id: string;
            last_played: string | null;
            merged: components["schemas"]["Who"][];
            merged_into: components["schemas"]["Who"] | null;
            name: string;
            names: components["schemas"]["PlayedAs"][];
        };
        PlacedMove: {
            move: number | string;
            phase: "bidding" | "naming" | "playing" | "over";
            player: number;
            round: number;
            seat: number;
            step: number;
            trick: number;
        };
        PlayAgain: {
            by?: number | null;
            id: string;
            type: "play_again";
        };
        PlayedAs: {
            name: string;
            shared_by: components["schemas"]["Who"][];
            taken_for: components["schemas"]["Who"];
        };
        PlayerStatistics: {
            bids: components["schemas"]["BidFigures"];
            bot: string | null;
            by_cards: components["schemas"]["HandSizeFigures"][];
            by_seat: components["schemas"]["BiddingTurnFigures"][];
            dealing: components["schemas"]["DealingFigures"];
            games: number;
            habit: components["schemas"]["BiddingHabit"];
            head_to_head: components["schemas"]["HeadToHead"][];
            mu: number;
            name: string;
            person: string | null;
            points_lost: components["schemas"]["PointsLost"][];
            rating: number | null;
            rating_history: [
                number,
                number
            ][];
            sigma: number;
            streaks: components["schemas"]["Streaks"];
            unfinished: number;
            win_share: number | null;
            wins: number;
        };
        PlayOff: {
            edition: number;
            id: string;
            type: "play_off";
        };
        PointsLost: {
            game: string | null;
            lost: number;
        };
        PositionJson: {
            bids: (number | null)[];
            cards: number;
            dealer: number;
            hand: string[];
            legal: (number | string)[];
            players: number;
            plays: [
                number,
                string
            ][];
            points: number[][];
            round?: number;
            rules: string | components["schemas"]["RulesJson"];
            runs?: number[];
            scores?: number[];
            seat: number;
            shown?: string[][];
            to_come?: number[];
            trump: string | null;
            turned: string | null;
        };
        PostcardOrder: {
            cards?: number;
            message?: string;
            players?: number | null;
            rules?: string | {
                [key: string]: unknown;
            };
            seat?: number | null;
            sender?: string;
            to?: string;
            trump?: string | null;
            turned?: string | null;
        };
        PresetChoice: {
            also_called: string[];
            name: string;
            rules: components["schemas"]["RulesJson"];
            title: string;
        };
        PreviewedGame: {
            date: string | null;
            dealt: boolean;
            finished: boolean;
            id: string;
            players: string[];
            sheet: components["schemas"]["SheetView"];
            understood: string;
        };
        Progress: {
            against: components["schemas"]["AgainstLevel"][];
            feats: components["schemas"]["OwnFeat"][];
            games: components["schemas"]["OwnGame"][];
            harder: string | null;
            lost: components["schemas"]["Trend"] | null;
            made: components["schemas"]["Trend"] | null;
            namesakes?: string[];
        };
        PutName: {
            by?: number | null;
            id: string;
            name: string;
            type: "put_name";
        };
        Puzzle: {
            advice: components["schemas"]["AdviceView"];
            difficulty: "easy" | "medium" | "hard";
            found_by: string[];
            id: string;
            saved: components["schemas"]["SavedPuzzle"];
            theme: components["schemas"]["Theme"];
            views: components["schemas"]["TableView"][];
        };
        PuzzleRequest: {
            difficulty?: ("easy" | "medium" | "hard") | null;
            phase?: ("bidding" | "playing") | null;
            rules?: string | {
                [key: string]: unknown;
            };
            seed?: number;
            theme?: ("bids-too-high" | "bids-too-low" | "wrong-trump" | "wrong-lead" | "takes-a-trick" | "lets-a-trick-go" | "keeps-a-danger" | "wastes-a-winner" | "wrong-card") | null;
        };
        QuestionForCoach: {
            bids: number[];
            hand: string[];
            played: string[];
            players: number;
            scores?: number[];
            seat: number;
            to_come?: number[];
            trump: string;
            turned: string | null;
        };
        Quip: {
            round: number;
            seat: number;
            text: string;
            tricks: number;
        };
        RateLimit: {
            name: string;
            per_minute: number;
            words: string;
        };
        React: {
            by?: number | null;
            id: string;
            reaction: string;
            type: "react";
        };
        RealRoundView: {
            barred: {
                [key: string]: string;
            };
            bids: (number | null)[];
            choices: (number | string)[];
            led: string | null;
            moves: [
                number,
                number | string
            ][];
            phase: "bidding" | "naming" | "playing" | "over";
            points: number[] | null;
            question: components["schemas"]["QuestionForCoach"] | null;
            slip: string | null;
            taken: number[];
            to_move: number | null;
            trick: [
                number,
                string
            ][];
            trump: string | null;
            winner: number | null;
        };
        RecordHeld: {
            bot: string | null;
            date: string | null;
            game: string | null;
            kind: "highest_score" | "lowest_score" | "biggest_win" | "biggest_comeback" | "best_round" | "biggest_bid" | "made_streak" | "win_streak";
            name: string;
            title: string;
            value: number;
        };
        RecordJson: {
            bots: (string | null)[];
            date?: string;
            decks: number;
            ended_early: boolean;
            finished: boolean;
            format: number;
            id: string | null;
            next_dealer: number | null;
            players: string[];
            rounds: components["schemas"]["RoundJson"][];
            rules: components["schemas"]["RulesJson"];
            schedule: number[];
            scores: number[];
            seated: number[];
            starts: number[];
            winners: number[];
            withdrawn?: number[];
        };
        Redo: {
            edition: number;
            id: string;
            type: "redo";
        };
        Refusal: {
            code: string;
            detail: string;
        };
        Remark: {
            kind: "said" | "reacted" | "notice";
            member: number | null;
            name: string | null;
            number: number;
            text: string;
        };
        Rematch: {
            by?: number | null;
            id: string;
            type: "rematch";
        };
        Remove: {
            by?: number | null;
            id: string;
            member: number;
            type: "remove";
        };
        Rename: {
            edition: number;
            id: string;
            names: string[];
            type: "rename";
        };
        Reorder: {
            by?: number | null;
            id: string;
            members: number[];
            type: "reorder";
        };
        Reschedule: {
            by?: number | null;
            id: string;
            to_come: number[];
            type: "schedule";
        };
        Reseat: {
            edition: number;
            id: string;
            players: number[];
            type: "seat";
        };
        Resume: {
            by?: number | null;
            id: string;
            type: "resume";
        };
        Retract: {
            entry: string;
            id: string;
            type: "retract";
        };
        Review: {
            decisions: components["schemas"]["Decision"][];
            players: components["schemas"]["ReviewedPlayer"][];
            stand_in_moves?: components["schemas"]["PlacedMove"][];
            win: (number | null)[][];
        };
        ReviewedBidder: {
            lost: null;
            luck: null;
            name: string;
            score: number;
            words: string;
        };
        ReviewedPlayer: {
            blunders: number;
            bot: string | null;
            inaccuracies: number;
            lost: number;
            luck: number;
            mistakes: number;
            name: string;
            score: number;
            stand_in_moves?: number;
        };
        ReviewProgress: {
            done: number;
            errors?: components["schemas"]["ErrorView"][];
            review: components["schemas"]["Review"] | components["schemas"]["BiddingReview"] | null;
            rounds?: components["schemas"]["OpenRound"][];
            total: number;
            yours?: number[];
        };
        RivalView: {
            cards: {
                [key: string]: number;
            };
            name: string;
            seat: number;
            suits: {
                [key: string]: number;
            };
            voids: string[];
        };
        RoundCompared: {
            cards: number;
            other: components["schemas"]["SeatResult"];
            own: components["schemas"]["SeatResult"];
            parted: boolean;
            parting: string;
        };
        RoundJson: {
            adjustments: components["schemas"]["AdjustmentJson"][];
            bids: (number | null)[];
            cards: number;
            dealer: number | null;
            dealers_card?: string;
            hands?: string[][];
            overruled: string[];
            plays?: [
                number,
                string
            ][];
            points: (number | null)[];
            seats: number[];
            stand_in_moves?: number[];
            starting_totals: number[];
            streaks?: number[];
            tie_break: boolean;
            tricks: (number | null)[];
            trump: string | null;
            turned: string | null;
        };
        RoundScore: {
            matchpoints: number;
            points: number | null;
        };
        RoundSoFar: {
            hand: string[];
            moves?: (number | string)[];
            players: number;
            rules?: string | {
                [key: string]: unknown;
            };
            scores?: string;
            seat: number;
            to_come?: string;
            trump?: string | null;
            turned?: string | null;
        };
        RoundView: {
            bids: (number | null)[];
            blind: boolean;
            busted: boolean[];
            cancelled: number[];
            cards: number;
            dealer: number;
            forehead: boolean;
            hand: string[];
            has_bid: boolean[];
            last_trick: components["schemas"]["LastTrick"] | null;
            leader: number | null;
            moods: ("calm" | "worried" | "sly" | "shocked" | "glum" | "glad")[];
            multiplier: number;
            number: number;
            phase: "bidding" | "naming" | "playing" | "over";
            players: number[];
            points: number[] | null;
            seat: number | null;
            shown: string[][];
            taken: number[];
            trick: [
                number,
                string
            ][];
            trump: string | null;
            turned: string | null;
            waiting_for: number[];
            winning: number | null;
        };
        RowInGrid: {
            at: number;
            doubtful: boolean[];
            label: string;
            player: string | null;
            read: boolean[];
            role: string | null;
            starts_game: boolean;
            texts: string[];
        };
        RuleChoices: {
            cases: {
                [key: string]: string;
            };
            levels: {
                [key: string]: string;
            };
            options: components["schemas"]["RuleOption"][];
            presets: components["schemas"]["PresetChoice"][];
            saved: components["schemas"]["SavedRules"][];
            scorings: components["schemas"]["ScoringChoice"][];
            terms: {
                [key: string]: string;
            };
            trumps: {
                [key: string]: string;
            };
            usual_streak: components["schemas"]["StreakJson"];
        };
        RuleOption: {
            group: string;
            key: string;
            kind: "text" | "flag" | "choice" | "schedule" | "trumps" | "round_trumps" | "multipliers" | "rounds" | "scoring" | "streak";
            numbers: [
                number,
                number
            ] | null;
            question: string;
            step: number;
            words: {
                [key: string]: string;
            };
        };
        RulesFile: {
            base64: string;
        };
        RulesInWords: {
            [key: string]: string;
        };
        RulesJson: {
            bidding: string;
            blind_rounds?: number[];
            break_trump: boolean;
            deck: number | string;
            deck_size?: number;
            decks?: number;
            direction?: string;
            first_lead: string;
            forehead: boolean;
            game_name: string;
            high_jokers?: number;
            hook: boolean;
            hook_from: number;
            low_jokers?: number;
            max_players: number;
            max_rounds: number;
            min_players: number;
            multipliers?: {
                [key: string]: number;
            };
            must_beat: boolean;
            must_trump: boolean;
            no_card_left: string;
            one_card_rounds: number | string;
            round_trumps: {
                [key: string]: string;
            };
            schedule: string | number[];
            scoring: components["schemas"]["ScoringJson"];
            step: number;
            streak?: components["schemas"]["StreakJson"];
            target: number | string;
            ties: string;
            top: number | string;
            top_rounds: number | string;
            top_trump: string | string[];
            trump: string | string[];
            twins?: string;
        };
        RulesQuery: {
            decks?: number;
            players?: number;
            rules?: string | {
                [key: string]: unknown;
            };
        };
        RulesToPrint: {
            decks?: number;
            paper?: "a4" | "letter";
            players?: number;
            rules?: string | {
                [key: string]: unknown;
            };
        };
        SavedPuzzle: {
            dealer: number;
            dealers_card: string | null;
            format: number;
            hands: string[][];
            moves: (number | string)[];
            names: string[];
            round?: number;
            rules: string | components["schemas"]["RulesJson"];
            theme: string;
            trump: string | null;
            turned: string | null;
        };
        SavedPuzzleRequest: {
            saved: {
                [key: string]: unknown;
            };
        };
        SavedRules: {
            name: string;
            rules: components["schemas"]["RulesJson"];
        };
        Say: {
            by?: number | null;
            id: string;
            text: string;
            type: "say";
        };
        ScoringChoice: {
            name: string;
            sample: number[][];
            scoring: components["schemas"]["ScoringJson"];
            title: string;
            words: string;
        };
        ScoringJson: {
            all_tricks?: number;
            made: components["schemas"]["FormulaJson"];
            over: components["schemas"]["FormulaJson"];
            special: {
                [key: string]: number;
            };
            under: components["schemas"]["FormulaJson"];
            zero_made: components["schemas"]["FormulaJson"] | "same";
            zero_missed: components["schemas"]["FormulaJson"] | "same";
        };
        Season: {
            bots: boolean;
            first_day: string;
            id: string;
            last_day: string;
            least_games: number;
            name: string;
            ranked_by: string;
            zone: string;
        };
        SeasonKeys: {
            bots?: boolean | null;
            first_day?: string | null;
            last_day?: string | null;
            least_games?: number | null;
            name?: string | null;
            ranked_by?: string | null;
            zone?: string | null;
        };
        SeasonList: {
            rankings: {
                [key: string]: string;
            };
            seasons: components["schemas"]["Season"][];
        };
        SeasonStandings: {
            champions: string[];
            damaged: string[];
            games: number;
            headline: string;
            phase: "to_come" | "under_way" | "over";
            season: components["schemas"]["Season"];
            standings: components["schemas"]["Standing"][];
            terms: string;
        };
        SeatAtError: {
            bid: number | null;
            hand: string[];
            played: string | null;
            seat: number;
            seen: string[];
            taken: number;
        };
        SeatLink: {
            token: string;
        };
        SeatLinkOrder: {
            member: number;
        };
        SeatResult: {
            bid: number;
            points: number;
            tricks: number;
        };
        SetChairs: {
            by?: number | null;
            chairs: number;
            id: string;
            type: "chairs";
        };
        SetDealer: {
            edition: number;
            id: string;
            player: number;
            type: "dealer";
        };
        SetSchedule: {
            edition: number;
            id: string;
            to_come: number[];
            type: "schedule";
        };
        SetTable: {
            id: string;
        };
        Sharing: {
            link: string | null;
            notice: string;
            problem: string | null;
            state: "off" | "starting" | "on" | "interrupted" | "ended";
            stranger: boolean;
        };
        SheetAdjustment: {
            note: string;
            player: number;
            points: number;
        };
        SheetCell: {
            all_tricks: number;
            bid: number | null;
            streak: number;
            total: number;
            tricks: number | null;
        };
        SheetLine: {
            adjustments: components["schemas"]["SheetAdjustment"][];
            blind: boolean;
            cards: number;
            cells: (components["schemas"]["SheetCell"] | null)[];
            dealer: number | null;
            multiplier: number;
            trump: string | null;
            warnings: string[];
        };
        SheetView: {
            finished: boolean;
            leaders: number[];
            lines: components["schemas"]["SheetLine"][];
            made: number[];
            runs: number[];
            streak: components["schemas"]["StreakJson"];
            target: number | null;
            to_come: number[];
            totals: number[];
            winners: number[];
            withdrawn: number[];
        };
        StandIn: {
            by?: number | null;
            id: string;
            member: number;
            type: "stand_in";
        };
        Standing: {
            beaten: number;
            games: number;
            games_needed: number;
            name: string;
            person: string | null;
            place: number | null;
            win_share: number;
            wins: number;
        };
        Start: {
            by?: number | null;
            id: string;
            type: "start";
        };
        StartNight: {
            type: "start";
        };
        Statistics: {
            damaged: string[];
            finished: number;
            games: number;
            players: components["schemas"]["PlayerStatistics"][];
            records: components["schemas"]["RecordHeld"][];
            rounds: number;
        };
        StreakJson: {
            from_cards: number;
            length: number;
            made: number;
            missed: number;
        };
        Streaks: {
            made: number;
            wins: number;
            wins_now: number;
        };
        TableOptionsView: {
            hints: boolean;
            talk: boolean;
            timer: number;
        };
        TableToResume: {
            bots: (string | null)[];
            code: string;
            date: string;
            id: string;
            occasion: components["schemas"]["OccasionView"] | null;
            players: string[];
            round: number | null;
            scores: number[];
        };
        TableView: {
            awaited: string[];
            barred: {
                [key: string]: string;
            };
            bids: (number | null)[];
            can_take_back: boolean;
            chairs: number;
            code: string;
            cut: [
                number,
                string
            ][] | null;
            direction: string;
            fewest_chairs: number;
            foregone: boolean;
            game_name: string;
            hand: string[];
            hints: boolean;
            host: number | null;
            id: string;
            kept_out: boolean;
            last_word: string | null;
            makes_a_challenge: boolean;
            manners: components["schemas"]["TableOptionsView"];
            occasion: components["schemas"]["OccasionView"] | null;
            order: number[];
            paused: boolean;
            people: components["schemas"]["Person"][];
            phase: "lobby" | ("bidding" | "naming" | "playing" | "over");
            player: number | null;
            players: string[];
            plays: [
                number,
                string
            ][];
            position: components["schemas"]["PositionJson"] | null;
            previous: components["schemas"]["RoundView"] | null;
            quips: components["schemas"]["Quip"][];
            rematch: string | null;
            round: components["schemas"]["RoundView"] | null;
            scores: number[];
            sealed: boolean;
            seat: number | null;
            sheet: components["schemas"]["SheetView"] | null;
            surprises: string[];
            talk: components["schemas"]["Remark"][];
            to_move: number | null;
            trump: string | null;
            turn: string | null;
            version: number;
            you: number[];
        };
        TakeBack: {
            by?: number | null;
            id: string;
            type: "take_back";
        };
        TakeSeat: {
            by?: number | null;
            id: string;
            type: "take_seat";
        };
        Theme: {
            name: "bids-too-high" | "bids-too-low" | "wrong-trump" | "wrong-lead" | "takes-a-trick" | "lets-a-trick-go" | "keeps-a-danger" | "wastes-a-winner" | "wrong-card";
            phase: "bidding" | "naming" | "playing" | "over";
            tip: string;
            title: string;
        };
        ThemeList: {
            themes: components["schemas"]["Theme"][];
        };
        Token: {
            token: string;
        };
        Trend: {
            before: number;
            games: number;
            lately: number;
        };
        TryAgainRequest: {
            moves?: (number | string)[];
            round: number;
            step: number;
        };
        TwoCardCell: {
            bid: number;
            chance: number;
            deals: number;
            error: number;
            first: string;
            if_hooked: number | null;
            level_with: number | null;
            points: number;
            second: string;
            shape: "two_trumps" | "trump_and_side" | "one_suit" | "two_suits";
            text: string;
        };
        TwoCardChart: {
            error: number;
            exact: boolean;
            game_name: string;
            key: string;
            notes: string[];
            panels: components["schemas"]["TwoCardPanel"][];
            players: number;
            seat: number;
            table: string;
            trump: string;
        };
        TwoCardPanel: {
            cells: (components["schemas"]["TwoCardCell"] | null)[][];
            columns: string[];
            rows: string[];
            sides: string;
            title: string;
        };
        TwoCardQuery: {
            players?: number | null;
            rules?: string | {
                [key: string]: unknown;
            };
            seat?: number | null;
            trump?: string | null;
            turned?: string | null;
        };
        Undo: {
            edition: number;
            id: string;
            type: "undo";
        };
        Undoable: {
            latest: components["schemas"]["LatestImport"] | null;
        };
        Watching: {
            code: string;
        };
        WayToNarrow: {
            title: string;
            value: string;
        };
        Who: {
            id: string | null;
            name: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AboutServer = components['schemas']['AboutServer'];
export type AcceptedChallenge = components['schemas']['AcceptedChallenge'];
export type AddBot = components['schemas']['AddBot'];
export type AddPlayer = components['schemas']['AddPlayer'];
export type Adjust = components['schemas']['Adjust'];
export type AdjustmentJson = components['schemas']['AdjustmentJson'];
export type Admit = components['schemas']['Admit'];
export type AdviceRequest = components['schemas']['AdviceRequest'];
export type AdviceView = components['schemas']['AdviceView'];
export type AdvisedMoveView = components['schemas']['AdvisedMoveView'];
export type AgainstLevel = components['schemas']['AgainstLevel'];
export type AnotherTry = components['schemas']['AnotherTry'];
export type Answers = components['schemas']['Answers'];
export type BiddingHabit = components['schemas']['BiddingHabit'];
export type BiddingReview = components['schemas']['BiddingReview'];
export type BiddingTurnFigures = components['schemas']['BiddingTurnFigures'];
export type BidFigures = components['schemas']['BidFigures'];
export type BlankSheet = components['schemas']['BlankSheet'];
export type Bodies = components['schemas']['Bodies'];
export type CellEntry = components['schemas']['CellEntry'];
export type ChallengeLink = components['schemas']['ChallengeLink'];
export type ChallengeOffer = components['schemas']['ChallengeOffer'];
export type ChartCell = components['schemas']['ChartCell'];
export type ChartOrder = components['schemas']['ChartOrder'];
export type ChartQuery = components['schemas']['ChartQuery'];
export type CheckedRules = components['schemas']['CheckedRules'];
export type ChooseLook = components['schemas']['ChooseLook'];
export type ChosenCell = components['schemas']['ChosenCell'];
export type ChosenLine = components['schemas']['ChosenLine'];
export type CloseNight = components['schemas']['CloseNight'];
export type CoachsWord = components['schemas']['CoachsWord'];
export type Comparison = components['schemas']['Comparison'];
export type Configure = components['schemas']['Configure'];
export type Cut = components['schemas']['Cut'];
export type CutResult = components['schemas']['CutResult'];
export type DailyCalendar = components['schemas']['DailyCalendar'];
export type DailyPlayer = components['schemas']['DailyPlayer'];
export type DamagedGames = components['schemas']['DamagedGames'];
export type DealingFigures = components['schemas']['DealingFigures'];
export type Decision = components['schemas']['Decision'];
export type End = components['schemas']['End'];
export type EndEarly = components['schemas']['EndEarly'];
export type Enter = components['schemas']['Enter'];
export type ErrorView = components['schemas']['ErrorView'];
export type Everyone = components['schemas']['Everyone'];
export type FirstTry = components['schemas']['FirstTry'];
export type FixedTrumps = components['schemas']['FixedTrumps'];
export type FormulaJson = components['schemas']['FormulaJson'];
export type GameFound = components['schemas']['GameFound'];
export type GameInBrief = components['schemas']['GameInBrief'];
export type GameListing = components['schemas']['GameListing'];
export type GameWarning = components['schemas']['GameWarning'];
export type GridInView = components['schemas']['GridInView'];
export type Guide = components['schemas']['Guide'];
export type GuideQuery = components['schemas']['GuideQuery'];
export type GuideRow = components['schemas']['GuideRow'];
export type GuideTerm = components['schemas']['GuideTerm'];
export type Habit = components['schemas']['Habit'];
export type Habits = components['schemas']['Habits'];
export type HandOver = components['schemas']['HandOver'];
export type HandSize = components['schemas']['HandSize'];
export type HandSizeFigures = components['schemas']['HandSizeFigures'];
export type HeadToHead = components['schemas']['HeadToHead'];
export type Health = components['schemas']['Health'];
export type HomeLinks = components['schemas']['HomeLinks'];
export type HomeNetwork = components['schemas']['HomeNetwork'];
export type ImportChoices = components['schemas']['ImportChoices'];
export type ImportPreview = components['schemas']['ImportPreview'];
export type ImportReport = components['schemas']['ImportReport'];
export type Joining = components['schemas']['Joining'];
export type KeptGame = components['schemas']['KeptGame'];
export type LastTrick = components['schemas']['LastTrick'];
export type LatestImport = components['schemas']['LatestImport'];
export type Leave = components['schemas']['Leave'];
export type LeaveNight = components['schemas']['LeaveNight'];
export type LessonList = components['schemas']['LessonList'];
export type LessonStep = components['schemas']['LessonStep'];
export type LetIn = components['schemas']['LetIn'];
export type LineInGrid = components['schemas']['LineInGrid'];
export type LookAlike = components['schemas']['LookAlike'];
export type MakeHost = components['schemas']['MakeHost'];
export type MakeMove = components['schemas']['MakeMove'];
export type MayWin = components['schemas']['MayWin'];
export type Merge = components['schemas']['Merge'];
export type MergedNames = components['schemas']['MergedNames'];
export type MergeInto = components['schemas']['MergeInto'];
export type Misdeal = components['schemas']['Misdeal'];
export type NamedRules = components['schemas']['NamedRules'];
export type NarrowingChoices = components['schemas']['NarrowingChoices'];
export type NetworkAddress = components['schemas']['NetworkAddress'];
export type NewName = components['schemas']['NewName'];
export type NewNight = components['schemas']['NewNight'];
export type NewPad = components['schemas']['NewPad'];
export type NewTable = components['schemas']['NewTable'];
export type NightInBrief = components['schemas']['NightInBrief'];
export type NightStanding = components['schemas']['NightStanding'];
export type NightView = components['schemas']['NightView'];
export type NotRead = components['schemas']['NotRead'];
export type OccasionView = components['schemas']['OccasionView'];
export type OddsAnswer = components['schemas']['OddsAnswer'];
export type OddsChart = components['schemas']['OddsChart'];
export type OddsQuery = components['schemas']['OddsQuery'];
export type OfferedAnswer = components['schemas']['OfferedAnswer'];
export type OpenedPad = components['schemas']['OpenedPad'];
export type OpenedTable = components['schemas']['OpenedTable'];
export type OpenRound = components['schemas']['OpenRound'];
export type OpenTrick = components['schemas']['OpenTrick'];
export type Outcome = components['schemas']['Outcome'];
export type OwnFeat = components['schemas']['OwnFeat'];
export type OwnGame = components['schemas']['OwnGame'];
export type OwnMoves = components['schemas']['OwnMoves'];
export type OwnName = components['schemas']['OwnName'];
export type OwnPuzzleRequest = components['schemas']['OwnPuzzleRequest'];
export type PadAdjustment = components['schemas']['PadAdjustment'];
export type PadJoiner = components['schemas']['PadJoiner'];
export type PadRound = components['schemas']['PadRound'];
export type PadToResume = components['schemas']['PadToResume'];
export type PadView = components['schemas']['PadView'];
export type PastedChallenge = components['schemas']['PastedChallenge'];
export type Pause = components['schemas']['Pause'];
export type Person = components['schemas']['Person'];
export type PersonInBrief = components['schemas']['PersonInBrief'];
export type PlacedMove = components['schemas']['PlacedMove'];
export type PlayAgain = components['schemas']['PlayAgain'];
export type PlayedAs = components['schemas']['PlayedAs'];
export type PlayerStatistics = components['schemas']['PlayerStatistics'];
export type PlayOff = components['schemas']['PlayOff'];
export type PointsLost = components['schemas']['PointsLost'];
export type PositionJson = components['schemas']['PositionJson'];
export type PostcardOrder = components['schemas']['PostcardOrder'];
export type PresetChoice = components['schemas']['PresetChoice'];
export type PreviewedGame = components['schemas']['PreviewedGame'];
export type Progress = components['schemas']['Progress'];
export type PutName = components['schemas']['PutName'];
export type Puzzle = components['schemas']['Puzzle'];
export type PuzzleRequest = components['schemas']['PuzzleRequest'];
export type QuestionForCoach = components['schemas']['QuestionForCoach'];
export type Quip = components['schemas']['Quip'];
export type RateLimit = components['schemas']['RateLimit'];
export type React = components['schemas']['React'];
export type RealRoundView = components['schemas']['RealRoundView'];
export type RecordHeld = components['schemas']['RecordHeld'];
export type RecordJson = components['schemas']['RecordJson'];
export type Redo = components['schemas']['Redo'];
export type Refusal = components['schemas']['Refusal'];
export type Remark = components['schemas']['Remark'];
export type Rematch = components['schemas']['Rematch'];
export type Remove = components['schemas']['Remove'];
export type Rename = components['schemas']['Rename'];
export type Reorder = components['schemas']['Reorder'];
export type Reschedule = components['schemas']['Reschedule'];
export type Reseat = components['schemas']['Reseat'];
export type Resume = components['schemas']['Resume'];
export type Retract = components['schemas']['Retract'];
export type Review = components['schemas']['Review'];
export type ReviewedBidder = components['schemas']['ReviewedBidder'];
export type ReviewedPlayer = components['schemas']['ReviewedPlayer'];
export type ReviewProgress = components['schemas']['ReviewProgress'];
export type RivalView = components['schemas']['RivalView'];
export type RoundCompared = components['schemas']['RoundCompared'];
export type RoundJson = components['schemas']['RoundJson'];
export type RoundScore = components['schemas']['RoundScore'];
export type RoundSoFar = components['schemas']['RoundSoFar'];
export type RoundView = components['schemas']['RoundView'];
export type RowInGrid = components['schemas']['RowInGrid'];
export type RuleChoices = components['schemas']['RuleChoices'];
export type RuleOption = components['schemas']['RuleOption'];
export type RulesFile = components['schemas']['RulesFile'];
export type RulesInWords = components['schemas']['RulesInWords'];
export type RulesJson = components['schemas']['RulesJson'];
export type RulesQuery = components['schemas']['RulesQuery'];
export type RulesToPrint = components['schemas']['RulesToPrint'];
export type SavedPuzzle = components['schemas']['SavedPuzzle'];
export type SavedPuzzleRequest = components['schemas']['SavedPuzzleRequest'];
export type SavedRules = components['schemas']['SavedRules'];
export type Say = components['schemas']['Say'];
export type ScoringChoice = components['schemas']['ScoringChoice'];
export type ScoringJson = components['schemas']['ScoringJson'];
export type Season = components['schemas']['Season'];
export type SeasonKeys = components['schemas']['SeasonKeys'];
export type SeasonList = components['schemas']['SeasonList'];
export type SeasonStandings = components['schemas']['SeasonStandings'];
export type SeatAtError = components['schemas']['SeatAtError'];
export type SeatLink = components['schemas']['SeatLink'];
export type SeatLinkOrder = components['schemas']['SeatLinkOrder'];
export type SeatResult = components['schemas']['SeatResult'];
export type SetChairs = components['schemas']['SetChairs'];
export type SetDealer = components['schemas']['SetDealer'];
export type SetSchedule = components['schemas']['SetSchedule'];
export type SetTable = components['schemas']['SetTable'];
export type Sharing = components['schemas']['Sharing'];
export type SheetAdjustment = components['schemas']['SheetAdjustment'];
export type SheetCell = components['schemas']['SheetCell'];
export type SheetLine = components['schemas']['SheetLine'];
export type SheetView = components['schemas']['SheetView'];
export type StandIn = components['schemas']['StandIn'];
export type Standing = components['schemas']['Standing'];
export type Start = components['schemas']['Start'];
export type StartNight = components['schemas']['StartNight'];
export type Statistics = components['schemas']['Statistics'];
export type StreakJson = components['schemas']['StreakJson'];
export type Streaks = components['schemas']['Streaks'];
export type TableOptionsView = components['schemas']['TableOptionsView'];
export type TableToResume = components['schemas']['TableToResume'];
export type TableView = components['schemas']['TableView'];
export type TakeBack = components['schemas']['TakeBack'];
export type TakeSeat = components['schemas']['TakeSeat'];
export type Theme = components['schemas']['Theme'];
export type ThemeList = components['schemas']['ThemeList'];
export type Token = components['schemas']['Token'];
export type Trend = components['schemas']['Trend'];
export type TryAgainRequest = components['schemas']['TryAgainRequest'];
export type TwoCardCell = components['schemas']['TwoCardCell'];
export type TwoCardChart = components['schemas']['TwoCardChart'];
export type TwoCardPanel = components['schemas']['TwoCardPanel'];
export type TwoCardQuery = components['schemas']['TwoCardQuery'];
export type Undo = components['schemas']['Undo'];
export type Undoable = components['schemas']['Undoable'];
export type Watching = components['schemas']['Watching'];
export type WayToNarrow = components['schemas']['WayToNarrow'];
export type Who = components['schemas']['Who'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;

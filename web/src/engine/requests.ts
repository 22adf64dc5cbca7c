// biome-ignore-all format: `./dev sign` writes this file from the engine's declarations.
import type { Tally } from "./answers/common";
import type { Source } from "./protocol";

/** A number, or what a user typed for one. */
type Typed = number | string;

export interface Requests {
  "terra.generate": {
    style?: string | null;
    limits?: Source | null;
    f4?: boolean | null;
    reading?: string | null;
    size?: string | null;
    players?: Typed | null;
    skewed?: boolean | null;
    tiles?: Typed | readonly Typed[] | null;
    seed?: Typed | null;
    goal?: string | null;
    games?: Typed | null;
    group?: Typed | readonly Typed[] | null;
    factions?: Typed | readonly Typed[] | null;
    fire_and_ice?: string | null;
    algorithm?: string | null;
    evaluations?: Typed | null;
    from?: Source | null;
    keep?: string | null;
    paper?: string | null;
    hex_size?: Typed | null;
    save_ink?: boolean | null;
    hot?: Typed | null;
    cold?: Typed | null;
    cooling?: Typed | null;
    tabu_length?: Typed | null;
    neighbourhood?: Typed | null;
    patience?: Typed | null;
    particles?: Typed | null;
    inertia?: Typed | null;
    cognitive?: Typed | null;
    social?: Typed | null;
    max_speed?: Typed | null;
    decoder?: string | null;
    part?: Typed | readonly Typed[] | null;
    tallies?: readonly Tally[] | null;
  };
  "terra.score": {
    map?: Source | null;
    style?: string | null;
    limits?: Source | null;
    f4?: boolean | null;
    reading?: string | null;
    players?: Typed | null;
    group?: Typed | readonly Typed[] | null;
    factions?: Typed | readonly Typed[] | null;
    fire_and_ice?: string | null;
    all?: boolean | null;
    earlier?: Typed | readonly Typed[] | null;
  };
  "terra.improve": {
    map?: Source | null;
    style?: string | null;
    limits?: Source | null;
    f4?: boolean | null;
    reading?: string | null;
    swaps?: Typed | null;
    keep?: string | null;
    lock?: Typed | readonly Typed[] | null;
    reshape?: boolean | null;
    goal?: string | null;
    games?: Typed | null;
    evaluations?: Typed | null;
    players?: Typed | null;
    group?: Typed | readonly Typed[] | null;
    factions?: Typed | readonly Typed[] | null;
    fire_and_ice?: string | null;
  };
  "terra.compare": {
    maps?: Typed | readonly Typed[] | null;
    names?: Typed | readonly Typed[] | null;
    games?: Typed | null;
    players?: Typed | null;
    group?: Typed | readonly Typed[] | null;
    factions?: Typed | readonly Typed[] | null;
    fire_and_ice?: string | null;
    seed?: Typed | null;
    earlier?: Typed | readonly Typed[] | null;
    all?: boolean | null;
    style?: string | null;
    limits?: Source | null;
    f4?: boolean | null;
    reading?: string | null;
    part?: Typed | readonly Typed[] | null;
    tallies?: readonly Tally[] | null;
  };
  "terra.convert": {
    map?: Source | null;
    paper?: string | null;
    hex_size?: Typed | null;
    save_ink?: boolean | null;
    start_vp?: Source | null;
    players?: Typed | null;
    start_vp_source?: string | null;
  };
  "terra.limits": {
    style?: string | null;
    limits?: Source | null;
    f4?: boolean | null;
    size?: string | null;
    players?: Typed | null;
    skewed?: boolean | null;
    tiles?: Typed | readonly Typed[] | null;
  };
  "terra.playtest": {
    map?: Source | null;
    games?: Typed | null;
    players?: Typed | null;
    factions?: Typed | readonly Typed[] | null;
    group?: Typed | readonly Typed[] | null;
    fire_and_ice?: string | null;
    scoring?: Typed | readonly Typed[] | null;
    bonuses?: Typed | readonly Typed[] | null;
    start_vp?: Source | null;
    from?: Source | null;
    bot?: string | null;
    network?: string | null;
    seed?: Typed | null;
    earlier?: string | null;
    part?: Typed | readonly Typed[] | null;
    tallies?: readonly Tally[] | null;
  };
  "terra.play": {
    map?: Source | null;
    players?: Typed | null;
    factions?: Typed | readonly Typed[] | null;
    group?: Typed | readonly Typed[] | null;
    fire_and_ice?: string | null;
    scoring?: Typed | readonly Typed[] | null;
    bonuses?: Typed | readonly Typed[] | null;
    start_vp?: Source | null;
    from?: Source | null;
    bot?: string | null;
    network?: string | null;
    seed?: Typed | null;
    human?: Typed | readonly Typed[] | null;
    frames?: boolean | null;
  };
  "terra.replay": {
    game?: Source | null;
    map?: Source | null;
    frames?: boolean | null;
  };
  "terra.advise": {
    game?: Source | null;
    map?: Source | null;
    pending?: Typed | readonly Typed[] | null;
    seed?: Typed | null;
  };
  "terra.review": {
    game?: Source | null;
    map?: Source | null;
    part?: Typed | readonly Typed[] | null;
    tallies?: readonly Tally[] | null;
  };
  "terra.experiment": {
    algorithm?: Typed | readonly Typed[] | null;
    runs?: Typed | null;
    seed?: Typed | null;
    evaluations?: Typed | null;
    reading?: string | null;
    size?: string | null;
    players?: Typed | null;
    skewed?: boolean | null;
    tiles?: Typed | readonly Typed[] | null;
    hot?: Typed | readonly Typed[] | null;
    cold?: Typed | readonly Typed[] | null;
    cooling?: Typed | readonly Typed[] | null;
    tabu_length?: Typed | readonly Typed[] | null;
    neighbourhood?: Typed | readonly Typed[] | null;
    patience?: Typed | readonly Typed[] | null;
    particles?: Typed | readonly Typed[] | null;
    inertia?: Typed | readonly Typed[] | null;
    cognitive?: Typed | readonly Typed[] | null;
    social?: Typed | readonly Typed[] | null;
    max_speed?: Typed | readonly Typed[] | null;
    decoder?: Typed | readonly Typed[] | null;
    part?: Typed | readonly Typed[] | null;
    tallies?: readonly Tally[] | null;
  };
  "terra.deal": {
    map?: Source | null;
    players?: Typed | null;
    factions?: Typed | readonly Typed[] | null;
    human?: Typed | readonly Typed[] | null;
    fire_and_ice?: string | null;
    scoring?: Typed | readonly Typed[] | null;
    bonuses?: Typed | readonly Typed[] | null;
    final_tile?: string | null;
    start_vp?: Source | null;
    open?: boolean | null;
    seed?: Typed | null;
  };
  "terra.sit": {
    game?: Source | null;
    pending?: Typed | readonly Typed[] | null;
    human?: Typed | readonly Typed[] | null;
    bot?: string | null;
    seed?: Typed | null;
  };
  "terra.view": {
    map?: Source | null;
    style?: string | null;
    limits?: Source | null;
    f4?: boolean | null;
    reading?: string | null;
    players?: Typed | null;
    group?: Typed | readonly Typed[] | null;
    fire_and_ice?: string | null;
    marked?: Typed | readonly Typed[] | null;
    earlier?: Typed | readonly Typed[] | null;
  };
  "terra.sketch": {
    map?: Source | null;
    board?: boolean | null;
    terrain?: string | null;
  };
  "terra.catalogue": unknown;
  "terra.race": {
    seed?: Typed | null;
    reading?: string | null;
    evaluations?: Typed | null;
    until?: Typed | null;
  };
  "ti4.generate": {
    players?: Typed | null;
    layout?: string | null;
    sets?: Typed | readonly Typed[] | null;
    mode?: string | null;
    method?: string | null;
    template?: Source | null;
    conflict?: Typed | null;
    pin?: Typed | readonly Typed[] | null;
    exclude?: Typed | readonly Typed[] | null;
    require?: Typed | readonly Typed[] | null;
    tiles?: Source | null;
    factions?: Typed | readonly Typed[] | null;
    wishes?: string | null;
    names?: Typed | readonly Typed[] | null;
    speaker_order?: Typed | readonly Typed[] | null;
    from?: Source | null;
    lock?: Typed | readonly Typed[] | null;
    homes?: Typed | readonly Typed[] | null;
    first_seat?: Typed | null;
    dialect?: string | null;
    peers?: boolean | null;
    evaluations?: Typed | null;
    view?: boolean | null;
    paired_wormholes?: boolean | null;
    clear_paths?: boolean | null;
    distant_legendaries?: boolean | null;
    shared_legendaries?: boolean | null;
    seed?: Typed | null;
  };
  "ti4.score": {
    galaxy?: Source | null;
    players?: Typed | null;
    homes?: Typed | readonly Typed[] | null;
    first_seat?: Typed | null;
    dialect?: string | null;
    tiles?: Source | null;
    factions?: Typed | readonly Typed[] | null;
    names?: Typed | readonly Typed[] | null;
    speaker_order?: Typed | readonly Typed[] | null;
    origin?: string | null;
    view?: boolean | null;
    deals?: Typed | null;
    wishes?: string | null;
    paired_wormholes?: boolean | null;
    clear_paths?: boolean | null;
    distant_legendaries?: boolean | null;
    shared_legendaries?: boolean | null;
  };
  "ti4.convert": {
    galaxy?: Source | null;
    players?: Typed | null;
    homes?: Typed | readonly Typed[] | null;
    first_seat?: Typed | null;
    dialect?: string | null;
    tiles?: Source | null;
    factions?: Typed | readonly Typed[] | null;
    names?: Typed | readonly Typed[] | null;
    speaker_order?: Typed | readonly Typed[] | null;
    origin?: string | null;
    view?: boolean | null;
    turn?: Typed | null;
    swap?: Typed | readonly Typed[] | null;
    place?: Typed | readonly Typed[] | null;
  };
  "ti4.improve": {
    galaxy?: Source | null;
    players?: Typed | null;
    homes?: Typed | readonly Typed[] | null;
    first_seat?: Typed | null;
    dialect?: string | null;
    tiles?: Source | null;
    factions?: Typed | readonly Typed[] | null;
    names?: Typed | readonly Typed[] | null;
    speaker_order?: Typed | readonly Typed[] | null;
    origin?: string | null;
    view?: boolean | null;
    swaps?: Typed | null;
    lock?: Typed | readonly Typed[] | null;
    from_box?: boolean | null;
    sets?: Typed | readonly Typed[] | null;
    exclude?: Typed | readonly Typed[] | null;
    peers?: boolean | null;
    paired_wormholes?: boolean | null;
    clear_paths?: boolean | null;
    distant_legendaries?: boolean | null;
    shared_legendaries?: boolean | null;
  };
  "ti4.slices": {
    players?: Typed | null;
    layout?: string | null;
    sets?: Typed | readonly Typed[] | null;
    kind?: string | null;
    tiles?: Source | null;
    slices?: Typed | null;
    exclude?: Typed | readonly Typed[] | null;
    require?: Typed | readonly Typed[] | null;
    min_resources?: Typed | null;
    min_influence?: Typed | null;
    min_total?: Typed | null;
    max_total?: Typed | null;
    min_planets?: Typed | null;
    max_planets?: Typed | null;
    min_tech?: Typed | null;
    max_tech?: Typed | null;
    max_trait?: Typed | null;
    max_wormholes?: Typed | null;
    min_legendaries?: Typed | null;
    max_legendaries?: Typed | null;
    min_wormholes?: Typed | null;
    alike?: boolean | null;
    pool?: Source | null;
    drafted?: Source | null;
    picks?: Typed | readonly Typed[] | null;
    factions?: Typed | readonly Typed[] | null;
    names?: Typed | readonly Typed[] | null;
    view?: boolean | null;
    seed?: Typed | null;
  };
  "ti4.draft": {
    draft?: Source | null;
    pick?: Typed | readonly Typed[] | null;
    player?: string | null;
    undo?: boolean | null;
    keleres?: string | null;
    turn?: Typed | null;
    rename?: Typed | readonly Typed[] | null;
    add_faction?: Typed | readonly Typed[] | null;
    restore?: Source | null;
    compare?: Source | null;
    names?: Typed | readonly Typed[] | null;
    keep_order?: boolean | null;
    kind?: string | null;
    players?: Typed | null;
    layout?: string | null;
    sets?: Typed | readonly Typed[] | null;
    tiles?: Source | null;
    slices?: Typed | null;
    exclude?: Typed | readonly Typed[] | null;
    require?: Typed | readonly Typed[] | null;
    min_resources?: Typed | null;
    min_influence?: Typed | null;
    min_total?: Typed | null;
    max_total?: Typed | null;
    min_planets?: Typed | null;
    max_planets?: Typed | null;
    min_tech?: Typed | null;
    max_tech?: Typed | null;
    max_trait?: Typed | null;
    max_wormholes?: Typed | null;
    min_legendaries?: Typed | null;
    max_legendaries?: Typed | null;
    min_wormholes?: Typed | null;
    alike?: boolean | null;
    pool?: Source | null;
    faction_count?: Typed | null;
    factions?: Typed | readonly Typed[] | null;
    ban?: Typed | readonly Typed[] | null;
    bans?: Typed | null;
    deal_factions?: boolean | null;
    teams?: Typed | readonly Typed[] | null;
    team_seats?: string | null;
    map?: Source | null;
    homes?: Typed | readonly Typed[] | null;
    seed?: Typed | null;
    view?: boolean | null;
  };
  "ti4.systems": {
    sets?: Typed | readonly Typed[] | null;
    tiles?: Source | null;
  };
  "ti4.factions": {
    sets?: Typed | readonly Typed[] | null;
    tiles?: Source | null;
  };
  "ti4.layouts": unknown;
  "ti4.templates": {
    template?: Source | null;
    players?: Typed | null;
    layout?: string | null;
    sets?: Typed | readonly Typed[] | null;
    tiles?: Source | null;
  };
  "dorf.suggest": {
    board?: Source | null;
    tiles?: Typed | readonly Typed[] | null;
    policy?: string | null;
    threshold?: Typed | null;
    stack?: Typed | null;
    moves_left?: Typed | null;
    top?: Typed | null;
    all?: boolean | null;
    origin?: Typed | readonly Typed[] | null;
    relative?: boolean | null;
    plan?: Typed | readonly Typed[] | null;
    near?: Typed | readonly Typed[] | null;
    stay_near?: boolean | null;
    turn?: Typed | null;
    letters?: boolean | null;
    pictures?: boolean | null;
  };
  "dorf.score": {
    board?: Source | null;
    stack?: Typed | null;
    moves_left?: Typed | null;
    games?: Typed | null;
    length?: Typed | null;
    origin?: Typed | readonly Typed[] | null;
    relative?: boolean | null;
    top?: Typed | null;
    all?: boolean | null;
    next?: Typed | readonly Typed[] | null;
    turn?: Typed | null;
    letters?: boolean | null;
  };
  "dorf.convert": {
    board?: Source | null;
    next?: Typed | readonly Typed[] | null;
    turn?: Typed | null;
    letters?: boolean | null;
  };
  "dorf.review": {
    board?: Source | null;
    policy?: string | null;
    top?: Typed | null;
    last?: Typed | null;
  };
  "dorf.simulate": {
    tiles?: Source | null;
    board?: Source | null;
    length?: Typed | null;
    games?: Typed | null;
    skip?: Typed | null;
    policy?: string | null;
    threshold?: Typed | null;
    stay_near?: boolean | null;
    seed?: Typed | null;
    deal?: Source | null;
    moves?: Source | null;
    against?: Typed | readonly Typed[] | null;
    stack?: Typed | null;
    moves_left?: Typed | null;
    early_quests?: Typed | null;
    flags?: boolean | null;
    chart_width?: Typed | null;
    next?: Typed | readonly Typed[] | null;
    part?: Typed | readonly Typed[] | null;
    tallies?: readonly Tally[] | null;
  };
  "dorf.new": {
    stack?: Typed | null;
    moves_left?: Typed | null;
    mode?: string | null;
  };
  "dorf.place": {
    board?: Source | null;
    edges?: string | null;
    at?: Typed | readonly Typed[] | null;
    next?: Typed | readonly Typed[] | null;
  };
  "dorf.remove": {
    board?: Source | null;
    at?: Typed | readonly Typed[] | null;
  };
  "dorf.quest": {
    board?: Source | null;
    at?: Typed | readonly Typed[] | null;
    goal?: string | null;
    target?: Typed | null;
    count?: Typed | null;
    kind?: string | null;
  };
  "dorf.set": {
    board?: Source | null;
    stack?: Typed | null;
    moves_left?: Typed | null;
    endless?: boolean | null;
    level?: Typed | null;
    mode?: string | null;
    difficulty?: Typed | null;
    next?: Typed | readonly Typed[] | null;
  };
  "dorf.view": {
    board?: Source | null;
  };
  "dorf.inspect": {
    board?: Source | null;
    at?: Typed | readonly Typed[] | null;
    edges?: string | null;
    policy?: string | null;
    threshold?: Typed | null;
    origin?: Typed | readonly Typed[] | null;
    move?: Typed | null;
    turn?: Typed | null;
    letters?: boolean | null;
    kind?: string | null;
  };
  "dorf.art": unknown;
}

/** The ranges, choices and defaults of those fields. */
export const declared = {
  "terra.generate": {
    style: {"choices":["river","fjords","lakes","islands","inlets"]},
    f4: {"default":true},
    reading: {"choices":["equations","prose","authors"],"default":"prose"},
    players: {"least":2,"most":5},
    skewed: {"default":false},
    goal: {"choices":["design","paper","play"]},
    games: {"least":0,"most":1000000},
    fire_and_ice: {"choices":["factions","scoring","all"]},
    algorithm: {"choices":["anneal","tabu","sahc","pso"],"default":"anneal"},
    evaluations: {"least":1,"most":1e+15},
    keep: {"choices":["water"]},
    paper: {"choices":["a4","letter","one-sheet"],"default":"a4"},
    hex_size: {"least":10,"most":80,"default":38},
    save_ink: {"default":false},
    hot: {"least":0.001,"most":1000,"default":0.25},
    cold: {"least":0.001,"most":1000,"default":0.1},
    cooling: {"least":1,"most":1000000,"default":50},
    tabu_length: {"least":0,"most":10000,"default":20},
    neighbourhood: {"least":1,"most":100000,"default":100},
    patience: {"least":1,"most":1000000,"default":1},
    particles: {"least":1,"most":10000,"default":100},
    inertia: {"least":0,"most":2,"default":0.66},
    cognitive: {"least":0,"most":10,"default":2},
    social: {"least":0,"most":10,"default":0.9},
    max_speed: {"least":0.001,"most":1,"default":0.5},
    decoder: {"choices":["paper","fit"],"default":"paper"},
  },
  "terra.score": {
    style: {"choices":["river","fjords","lakes","islands","inlets"]},
    f4: {"default":true},
    reading: {"choices":["equations","prose","authors"],"default":"prose"},
    players: {"least":2,"most":5},
    fire_and_ice: {"choices":["factions","scoring","all"]},
    all: {"default":false},
  },
  "terra.improve": {
    style: {"choices":["river","fjords","lakes","islands","inlets"]},
    f4: {"default":true},
    reading: {"choices":["equations","prose","authors"],"default":"prose"},
    swaps: {"least":1,"most":30,"default":3},
    keep: {"choices":["water"]},
    reshape: {"default":false},
    goal: {"choices":["design","play"],"default":"design"},
    games: {"least":0,"most":1000000},
    evaluations: {"least":1,"most":1e+15},
    players: {"least":2,"most":5},
    fire_and_ice: {"choices":["factions","scoring","all"]},
  },
  "terra.compare": {
    games: {"least":0,"most":1000000,"default":2000},
    players: {"least":2,"most":5},
    fire_and_ice: {"choices":["factions","scoring","all"]},
    all: {"default":false},
    style: {"choices":["river","fjords","lakes","islands","inlets"]},
    f4: {"default":true},
    reading: {"choices":["equations","prose","authors"],"default":"prose"},
  },
  "terra.convert": {
    paper: {"choices":["a4","letter","one-sheet"],"default":"a4"},
    hex_size: {"least":10,"most":80,"default":38},
    save_ink: {"default":false},
    players: {"least":2,"most":5},
  },
  "terra.limits": {
    style: {"choices":["river","fjords","lakes","islands","inlets"]},
    f4: {"default":true},
    players: {"least":2,"most":5},
    skewed: {"default":false},
  },
  "terra.playtest": {
    games: {"least":1,"most":10000000},
    players: {"least":2,"most":5},
    fire_and_ice: {"choices":["factions","scoring","all"]},
    bot: {"choices":["fast","strong","easy"],"default":"fast"},
    network: {"choices":["main","second","third","held-out"],"default":"main"},
  },
  "terra.play": {
    players: {"least":2,"most":5},
    fire_and_ice: {"choices":["factions","scoring","all"]},
    bot: {"choices":["fast","strong","easy"],"default":"fast"},
    network: {"choices":["main","second","third","held-out"],"default":"main"},
    frames: {"default":false},
  },
  "terra.replay": {
    frames: {"default":false},
  },
  "terra.advise": {
  },
  "terra.review": {
  },
  "terra.experiment": {
    runs: {"least":1,"most":250000,"default":30},
    evaluations: {"least":1,"most":1e+15,"default":300000},
    reading: {"choices":["equations","prose","authors"],"default":"authors"},
    players: {"least":2,"most":5},
    skewed: {"default":false},
  },
  "terra.deal": {
    players: {"least":2,"most":5},
    fire_and_ice: {"choices":["factions","scoring","all"]},
    final_tile: {"choices":["building-on-edge","connected-distance","connected-sa-sh-distance","connected-clusters"]},
    open: {"default":false},
  },
  "terra.sit": {
    bot: {"choices":["fast","strong","easy"],"default":"fast"},
  },
  "terra.view": {
    style: {"choices":["river","fjords","lakes","islands","inlets"]},
    f4: {"default":true},
    reading: {"choices":["equations","prose","authors"],"default":"prose"},
    players: {"least":2,"most":5},
    fire_and_ice: {"choices":["factions","scoring","all"]},
  },
  "terra.sketch": {
    board: {"default":false},
  },
  "terra.catalogue": {
  },
  "terra.race": {
    reading: {"choices":["equations","prose","authors"],"default":"prose"},
    evaluations: {"least":10,"most":100000000,"default":100000},
    until: {"least":1,"most":100000000},
  },
  "ti4.generate": {
    players: {"least":2,"most":8},
    mode: {"choices":["balanced","conflictive","random"],"default":"balanced"},
    method: {"choices":["search","tiers"],"default":"search"},
    conflict: {"least":0,"most":3},
    wishes: {"choices":["beside","board","off"],"default":"beside"},
    first_seat: {"least":1,"most":126},
    dialect: {"choices":["tts","ttpg","async","keeganw","miltydraft","lab","bga"]},
    peers: {"default":true},
    evaluations: {"least":1,"most":1000000000000},
    view: {"default":false},
    paired_wormholes: {"default":true},
    clear_paths: {"default":true},
    distant_legendaries: {"default":true},
    shared_legendaries: {"default":true},
  },
  "ti4.score": {
    players: {"least":2,"most":8},
    first_seat: {"least":1,"most":126},
    dialect: {"choices":["tts","ttpg","async","keeganw","miltydraft","lab","bga"]},
    view: {"default":false},
    deals: {"least":0,"most":100000,"default":1000},
    wishes: {"choices":["beside","board","off"],"default":"beside"},
    paired_wormholes: {"default":true},
    clear_paths: {"default":true},
    distant_legendaries: {"default":true},
    shared_legendaries: {"default":true},
  },
  "ti4.convert": {
    players: {"least":2,"most":8},
    first_seat: {"least":1,"most":126},
    dialect: {"choices":["tts","ttpg","async","keeganw","miltydraft","lab","bga"]},
    view: {"default":false},
    turn: {"least":-6,"most":6,"default":0},
  },
  "ti4.improve": {
    players: {"least":2,"most":8},
    first_seat: {"least":1,"most":126},
    dialect: {"choices":["tts","ttpg","async","keeganw","miltydraft","lab","bga"]},
    view: {"default":false},
    swaps: {"least":0,"most":30,"default":3},
    from_box: {"default":false},
    peers: {"default":true},
    paired_wormholes: {"default":true},
    clear_paths: {"default":true},
    distant_legendaries: {"default":true},
    shared_legendaries: {"default":true},
  },
  "ti4.slices": {
    players: {"least":2,"most":8},
    kind: {"choices":["milty","eq","nucleus","minor"]},
    slices: {"least":2,"most":12},
    min_resources: {"least":0,"most":40,"default":2.5},
    min_influence: {"least":0,"most":40,"default":4},
    min_total: {"least":0,"most":40,"default":9},
    max_total: {"least":0,"most":40,"default":13},
    min_planets: {"least":0,"most":20},
    max_planets: {"least":0,"most":20},
    min_tech: {"least":0,"most":20},
    max_tech: {"least":0,"most":20},
    max_trait: {"least":0,"most":20},
    max_wormholes: {"least":0,"most":20},
    min_legendaries: {"least":0,"most":20},
    max_legendaries: {"least":0,"most":20},
    min_wormholes: {"least":0,"most":20},
    alike: {"default":false},
    view: {"default":false},
  },
  "ti4.draft": {
    undo: {"default":false},
    turn: {"least":-6,"most":6,"default":0},
    keep_order: {"default":false},
    kind: {"choices":["milty","eq","nucleus","minor"],"default":"milty"},
    players: {"least":2,"most":8},
    slices: {"least":2,"most":12},
    min_resources: {"least":0,"most":40,"default":2.5},
    min_influence: {"least":0,"most":40,"default":4},
    min_total: {"least":0,"most":40,"default":9},
    max_total: {"least":0,"most":40,"default":13},
    min_planets: {"least":0,"most":20},
    max_planets: {"least":0,"most":20},
    min_tech: {"least":0,"most":20},
    max_tech: {"least":0,"most":20},
    max_trait: {"least":0,"most":20},
    max_wormholes: {"least":0,"most":20},
    min_legendaries: {"least":0,"most":20},
    max_legendaries: {"least":0,"most":20},
    min_wormholes: {"least":0,"most":20},
    alike: {"default":false},
    faction_count: {"least":3,"most":40},
    bans: {"least":0,"most":5,"default":0},
    deal_factions: {"default":false},
    team_seats: {"choices":["free","opposite","neighbours"],"default":"free"},
    view: {"default":false},
  },
  "ti4.systems": {
  },
  "ti4.factions": {
  },
  "ti4.layouts": {
  },
  "ti4.templates": {
    players: {"least":2,"most":8},
  },
  "dorf.suggest": {
    policy: {"choices":["careful","bold","dorfperfekt","survive"]},
    threshold: {"least":1,"most":1000000,"default":1},
    stack: {"least":0,"most":1000000},
    moves_left: {"least":0,"most":1000000},
    top: {"least":1,"most":2147483647},
    all: {"default":false},
    relative: {"default":false},
    stay_near: {"default":false},
    turn: {"least":-360,"most":360,"default":0},
    letters: {"default":false},
    pictures: {"default":false},
  },
  "dorf.score": {
    stack: {"least":0,"most":1000000},
    moves_left: {"least":0,"most":1000000},
    games: {"least":0,"most":1000,"default":20},
    length: {"least":1,"most":100000,"default":300},
    relative: {"default":false},
    top: {"least":1,"most":2147483647},
    all: {"default":false},
    turn: {"least":-360,"most":360,"default":0},
    letters: {"default":false},
  },
  "dorf.convert": {
    turn: {"least":-360,"most":360,"default":0},
    letters: {"default":false},
  },
  "dorf.review": {
    policy: {"choices":["careful","bold"],"default":"careful"},
    top: {"least":1,"most":1000,"default":10},
    last: {"least":1,"most":1000000},
  },
  "dorf.simulate": {
    length: {"least":1,"most":1000000},
    games: {"least":1,"most":10000},
    skip: {"least":0,"most":1000000,"default":0},
    policy: {"choices":["careful","bold","dorfperfekt","survive"]},
    threshold: {"least":1,"most":1000000,"default":1},
    stay_near: {"default":false},
    stack: {"least":0,"most":1000000},
    moves_left: {"least":0,"most":1000000},
    early_quests: {"least":0,"most":1000,"default":100},
    flags: {"default":true},
    chart_width: {"least":280,"most":2000,"default":760},
  },
  "dorf.new": {
    stack: {"least":0,"most":1000000},
    moves_left: {"least":0,"most":1000000},
    mode: {"choices":["classic","tutorial","creative","custom","quick","hard","monthly"]},
  },
  "dorf.place": {
  },
  "dorf.remove": {
  },
  "dorf.quest": {
    goal: {"choices":["at-least","exactly","flag","none"],"default":"at-least"},
    target: {"least":1,"most":2000000000},
    count: {"least":1,"most":2000000000},
    kind: {"choices":["houses","forest","fields","rail","water"]},
  },
  "dorf.set": {
    stack: {"least":0,"most":1000000},
    moves_left: {"least":0,"most":1000000},
    endless: {"default":false},
    level: {"least":0,"most":1000000},
    mode: {"choices":["classic","tutorial","creative","custom","quick","hard","monthly"]},
    difficulty: {"least":0,"most":100},
  },
  "dorf.view": {
  },
  "dorf.inspect": {
    policy: {"choices":["careful","bold","dorfperfekt","survive"]},
    threshold: {"least":1,"most":1000000,"default":1},
    move: {"least":1,"most":1000000},
    turn: {"least":-360,"most":360,"default":0},
    letters: {"default":false},
    kind: {"choices":["houses","forest","fields","rail","water"]},
  },
  "dorf.art": {
  },
} as const;

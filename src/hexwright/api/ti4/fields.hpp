// The fields of Twilight Imperium's requests.
#pragma once

#include <array>
#include <cstdint>

#include "hexwright/api/field.hpp"
#include "hexwright/ti4/draft/draft.hpp"
#include "hexwright/ti4/formats/spelling.hpp"
#include "hexwright/ti4/generate/improve.hpp"
#include "hexwright/ti4/generate/recipe.hpp"

namespace hexwright::api::ti4_api::field {

/// Of positions or tiles, which may be pasted from anywhere.
constexpr ListField pasted_list(std::string_view name, std::string_view placeholder,
                                std::string_view help) {
  return list(name, placeholder, help).cut_at(", ;\t\r\n");
}

// The board.
inline constexpr auto players = integer("players", {ti4::min_players, ti4::max_players},
                                        "How many play; 6 unless a board or a map says otherwise");
inline constexpr auto layout =
    word("layout", "ID", "A board from 'ti4 layouts' (default: the most even one)");
inline constexpr auto sets =
    list("sets", "SETS", "Any of base, pok and te, and the fan sets ds and us (default base,pok)")
        .cut_at(", ;+");
inline constexpr auto tiles = file("tiles", "Also use the tiles of your own in this file");
inline constexpr auto dialect =
    choice<ti4::Author>("dialect", ti4::author_names,
                        "The tool that wrote the map; needed only for bga (Board Game Arena), and "
                        "for some fan homes from lab");

inline Fields board() { return {players, layout, sets}; }

// A map that is given.
inline constexpr auto galaxy =
    file_or_text("galaxy", "", "A file, a map string in quotes, or a link")
        .as_argument()
        .as_required();
inline constexpr auto players_on_map =
    players.with_help("For a map whose zeros do not show how many play");
inline constexpr auto homes =
    pasted_list("homes", "POSITIONS", "Where the homes are, if the map's zeros do not show it");
inline constexpr auto first_seat =
    integer("first_seat", {1, ti4::position_count - 1},
            "The position of seat 1's home (default: a draft's own, or the first from north)");
inline constexpr auto factions = list("factions", "NAMES",
                                      "The seats' factions, from seat 1, as in sol,-,xxcha; - "
                                      "leaves a seat as it is, and none empties it")
                                     .cut_at(",;\r\n");
inline constexpr auto names =
    list("names", "NAMES", "The players' names, from seat 1; - leaves a seat as it is")
        .cut_at(",;\r\n");
inline constexpr auto speaker_order =
    list("speaker_order", "PLACES",
         "Each seat's place in speaker order, as in 2,1,3 (default: a draft's own)");
inline constexpr auto origin =
    word("origin", "TEXT", "Where the map came from, for the foot of its picture");
inline constexpr auto view = flag("view", "Add what the page draws").with_no_option();

/// In the order of ti4::HouseRule.
inline constexpr std::array house_rules{
    flag(ti4::house_rule_names[0], "Keep alpha and beta wormholes in pairs", true),
    flag(ti4::house_rule_names[1], "Give each home a shortest way in with no supernova or nebula",
         true),
    flag(ti4::house_rule_names[2], "Keep legendary planets away from the homes", true),
    flag(ti4::house_rule_names[3], "Share the legendary planets among the seats", true)};

// A new map.
inline constexpr auto mode =
    choice<ti4::Mode>("mode", ti4::mode_names, "How much the neighbours have to fight over")
        .by_default(ti4::Mode::balanced);
inline constexpr auto method =
    choice<ti4::Method>("method", ti4::method_names, "Even out the seats, or deal from a template")
        .by_default(ti4::Method::search);
inline constexpr auto plan =
    file_or_text("template", "NAME|FILE", "Keep to a template from 'ti4 templates', or your own");
inline constexpr auto conflict = decimal(
    "conflict", {0, 3}, "How rich the disputed systems are: 1 is average, balanced is about 0.6");
inline constexpr auto pin =
    pasted_list("pin", "POSITION=TILE",
                "Fix a tile; position 1 is north of the centre, and rings run clockwise");
inline constexpr auto exclude = pasted_list("exclude", "TILES", "Leave these tiles in the box");
inline constexpr auto require =
    pasted_list("require", "TILES", "Put these tiles somewhere on the map");
inline constexpr auto from = file_or_text("from", "GALAXY", "Deal the board of this map again");
inline constexpr auto lock =
    pasted_list("lock", "POSITIONS", "Leave the given map's tiles at these positions alone");
inline constexpr auto wishes =
    choice<ti4::Wishing>(
        "wishes", ti4::wishing_names,
        "Where the factions get the tiles that they like, such as a supernova for the Muaat")
        .by_default(ti4::Wishing::beside);
inline constexpr auto peers = flag(
    "peers", "Also even out the measures of ti4-cartographer, ti4-lab, keeganw and Milty", true);
inline constexpr auto evaluations = integer<std::uint64_t>("evaluations", {1, 1'000'000'000'000},
                                                           "How many changes the search may try");

// Judging and changing a map.
inline constexpr auto deals =
    integer("deals", {0, 100'000}, "Rank it among this many random legal deals").by_default(1000);
inline constexpr auto turn =
    integer("turn", {-6, 6}, "Turn the map clockwise by so many sixths of a circle").by_default(0);
inline constexpr auto swap = pasted_list("swap", "A,B", "Swap the tiles at two positions");
inline constexpr auto place =
    pasted_list("place", "POSITION=TILE", "Put another tile at a position");
inline constexpr auto swaps =
    integer("swaps", {0, ti4::max_swaps}, "The most swaps to make").by_default(ti4::usual_swaps);
inline constexpr auto from_box =
    flag("from_box", "Also let a swap take an unused tile of the same colour from the box");

// Slices.
constexpr auto slice_limit(std::string_view name, std::string_view help, double usual) {
  return decimal(name, {0, 40}, help).by_default(usual);
}
constexpr auto count_limit(std::string_view name, std::string_view help) {
  return integer(name, {0, 20}, help);
}
inline constexpr auto min_resources = slice_limit(
    "min_resources", "The least optimal resources in a slice", ti4::milty_limits.min_resources);
inline constexpr auto min_influence = slice_limit(
    "min_influence", "The least optimal influence in a slice", ti4::milty_limits.min_influence);
inline constexpr auto min_total =
    slice_limit("min_total", "The least of both together", ti4::milty_limits.min_total);
inline constexpr auto max_total =
    slice_limit("max_total", "The most of both together", ti4::milty_limits.max_total);
inline constexpr auto min_planets = count_limit("min_planets", "The fewest planets in a slice");
inline constexpr auto max_planets = count_limit("max_planets", "The most planets in a slice");
inline constexpr auto min_tech = count_limit("min_tech", "The fewest tech specialties in a slice");
inline constexpr auto max_tech = count_limit("max_tech", "The most tech specialties in a slice");
inline constexpr auto max_trait =
    count_limit("max_trait", "The most planets of one trait in a slice");
inline constexpr auto max_wormholes =
    count_limit("max_wormholes", "The most tiles with an alpha or beta wormhole in a slice");
inline constexpr auto min_legendaries =
    count_limit("min_legendaries",
                "The fewest legendary planets in the pool (default: one, if the sets have any)");
inline constexpr auto max_legendaries =
    count_limit("max_legendaries", "The most legendary planets in the pool");
inline constexpr auto alike =
    flag("alike",
         "Make the slices alike in resources, influence and specialties, and not only in worth");
inline constexpr auto min_wormholes =
    count_limit("min_wormholes", "The fewest alpha wormholes in the pool, and the fewest beta");
inline Fields slice_limits() {
  return {min_resources,   min_influence,   min_total,     max_total, min_planets,
          max_planets,     min_tech,        max_tech,      max_trait, max_wormholes,
          min_legendaries, max_legendaries, min_wormholes, alike};
}
inline constexpr auto require_in_pool = require.with_help("Put these tiles somewhere in the pool");
inline constexpr auto slices =
    integer("slices", {ti4::min_players, ti4::max_slices},
            "The size of the pool; by default one more than the players");
inline constexpr auto pool =
    file_or_text("pool", "SLICES", "Check or convert these slices, in place of making new ones");
inline constexpr auto drafted =
    file_or_text("drafted", "SLICES", "Assemble the map from these slices, clockwise from north");
inline constexpr auto picks =
    list("picks", "NUMBERS", "Which of the drafted slices each seat took");

// A draft.
inline constexpr auto draft =
    file_or_text(
        "draft", "",
        "A draft to go on with: its file, its report or its link; without it, a new one starts")
        .as_argument();
inline constexpr auto pick =
    list("pick", "PICK",
         "Make the next pick, such as 'slice 3', 'seat 1', 'speaker 2', 'ban nekro' or "
         "'sol'; 'Ann: sol' holds only in Ann's turn")
        .cut_at(",;\r\n");
inline constexpr auto player =
    word("player", "NAME",
         "Refuse a pick, or a choice of the Keleres' home, unless it is this player's")
        .with_no_option();
inline constexpr auto undo = flag("undo", "Take back the last pick");
inline constexpr auto keleres =
    word("keleres", "FACTION", "Give the Council Keleres the home of the mentak, xxcha or argent");
inline constexpr auto compare = file_or_text(
    "compare", "DRAFT", "Say whether this copy of the draft is older, newer or a fork");
inline constexpr auto restore =
    file("restore", "Go back to the picks of this copy, as a new revision").with_no_option();
inline constexpr auto kind =
    choice<ti4::DraftKind>("kind", ti4::slice_kind_names,
                           "The kind of draft; the slices of all but milty are smaller, and their "
                           "limits start at 1.5, 2.5, 6 and 9")
        .by_default(ti4::DraftKind::milty);
inline constexpr auto kind_of_pool = choice<ti4::DraftKind>(
    "kind", ti4::slice_kind_names,
    "The kind of draft that the pool is for (default: milty, or what a given pool's slices fit)");
inline constexpr auto keep_order =
    flag("keep_order", "Pick in the order of the names, and do not shuffle them");
inline constexpr auto faction_count =
    integer("faction_count", {ti4::min_drafters, ti4::max_faction_pool},
            "The factions on offer; by default three more than the players");
inline constexpr auto bans = integer("bans", {0, ti4::max_bans},
                                     "The factions that each player bans before the pool is drawn")
                                 .by_default(0);
inline constexpr auto deal_factions =
    flag("deal_factions", "Give each player a faction at random, in place of a pick");
inline constexpr auto finished_map =
    file_or_text("map", "MAP", "Draft factions, seats and speaker order on this finished map");
inline constexpr auto teams =
    list("teams", "TEAMS", "Each player's team in an alliance game, as in A,A,B,B; or random")
        .cut_at(",;\r\n");
inline constexpr auto team_seats =
    choice<ti4::TeamSeats>("team_seats", ti4::team_seats_names, "Where partners must sit")
        .by_default(ti4::TeamSeats::free);
inline constexpr auto rename =
    list("rename", "OLD=NEW", "Give a player another name").cut_at(",;\r\n");
inline constexpr auto add_faction =
    list("add_faction", "NAMES", "Put more factions in the pool of a draft that is under way")
        .cut_at(",;\r\n");
inline constexpr auto ban =
    list("ban", "NAMES", "Keep these factions out of the draft").cut_at(",;\r\n");

}  // namespace hexwright::api::ti4_api::field

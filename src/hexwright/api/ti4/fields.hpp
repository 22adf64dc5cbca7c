// The fields of Twilight Imperium's requests.
#pragma once

#include <array>
#include <cstdint>

#include "hexwright/api/field.hpp"
#include "hexwright/ti4/draft/slices.hpp"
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
    list("sets", "SETS", "Any of base, pok and te (default base,pok)").cut_at(", ;+");

// A map that is given.
inline constexpr auto galaxy =
    file_or_text("galaxy", "", "A file, a map string in quotes, or a link")
        .as_argument()
        .as_required();
inline constexpr auto players_on_map =
    players.with_help("For a map whose zeros do not show how many play");
inline constexpr auto homes =
    pasted_list("homes", "POSITIONS", "Where the homes are, if the map's zeros do not show it");
inline constexpr auto factions =
    list("factions", "NAMES", "The seats' factions, clockwise from north, as in sol,hacan,-,xxcha")
        .cut_at(",;\r\n");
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
inline constexpr auto swaps = integer("swaps", {0, ti4::max_swaps}, "The most swaps to make")
                                  .by_default(ti4::ImproveOptions().swaps);

// Slices.
constexpr auto slice_limit(std::string_view name, std::string_view help, double usual) {
  return decimal(name, {0, 40}, help).by_default(usual);
}
inline constexpr auto min_resources = slice_limit(
    "min_resources", "The least optimal resources in a slice", ti4::SliceLimits().min_resources);
inline constexpr auto min_influence = slice_limit(
    "min_influence", "The least optimal influence in a slice", ti4::SliceLimits().min_influence);
inline constexpr auto min_total =
    slice_limit("min_total", "The least of both together", ti4::SliceLimits().min_total);
inline constexpr auto max_total =
    slice_limit("max_total", "The most of both together", ti4::SliceLimits().max_total);
inline constexpr auto slices =
    integer("slices", {ti4::min_players, ti4::max_slices},
            "The size of the pool; by default one more than the players");
inline constexpr auto pool =
    file_or_text("pool", "SLICES", "Check or convert these slices, in place of making new ones");
inline constexpr auto drafted =
    file_or_text("drafted", "SLICES", "Assemble the map from these slices, clockwise from north");
inline constexpr auto picks =
    list("picks", "NUMBERS", "Which of the drafted slices each seat took");

}  // namespace hexwright::api::ti4_api::field

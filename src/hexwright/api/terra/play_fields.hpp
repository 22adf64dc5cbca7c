// The fields of the requests that play Terra Mystica.
#pragma once

#include "hexwright/api/request.hpp"
#include "hexwright/api/terra/fields.hpp"
#include "hexwright/terra/bots/playtest.hpp"
#include "hexwright/terra/formats/read_game.hpp"
#include "hexwright/terra/formats/start_vp.hpp"

namespace hexwright::api::terra_api {

enum class Halves : std::uint8_t { factions, scoring, all };
inline constexpr EnumArray<Halves, std::string_view, 3> halves_names{
    {"factions", "scoring", "all"}};

/// Nothing for the base game.
std::optional<Halves> halves_of(terra::bots::FireAndIce fire_and_ice);

namespace field {

inline constexpr auto game =
    file("game", "A ledger copied from terra.snellman.net, or a list of commands")
        .as_argument()
        .as_required();
inline constexpr auto game_map = file_or_text(
    "map", "MAP", "The map that it was played on, if the game does not name a published one");
inline constexpr auto played_map = file_or_text("map", "", map.help).as_argument();
inline constexpr auto from_game = file(
    "from", "Go on from this ledger or command list. It names its own map, tiles and factions");
inline constexpr auto human =
    list("human", "A,B,...", "Stop when one of these factions must decide").cut_at(",;");
inline constexpr auto pending =
    list("pending", "COMMANDS", "For the page: commands that the next player has given since")
        .cut_at(".")
        .with_no_option();
inline constexpr auto frames =
    flag("frames", "Also give the position after every move").with_no_option();

inline constexpr auto table_size =
    integer("players", {terra::rules::min_players, terra::rules::max_players},
            "The players in each game (default 4, or 5 if so many factions are named)");
inline constexpr auto factions =
    list("factions", "A,B,...", "Factions for the first seats, in order; the others are drawn")
        .cut_at(",;");
inline constexpr auto group =
    list("group", "A,B,...",
         "The factions that your group uses; each game draws from them, and only they count")
        .cut_at(",;");
inline constexpr auto group_in_order =
    factions.with_help("The same, but in these seats if they can all play one game");
inline constexpr auto fire_and_ice =
    choice<Halves>("fire_and_ice", halves_names,
                   "Play with the six factions of Fire & Ice, with its final scoring, or with both "
                   "(default: the base game)");
inline constexpr auto scoring =
    list("scoring", "TILES",
         "The six rounds' scoring tiles, such as SCORE3,SCORE8,... (default: drawn)");
inline constexpr auto bonuses =
    list("bonuses", "TILES", "The bonus tiles in the game, such as BON1,BON4,... (default: drawn)");
inline constexpr auto known_playtests = list("earlier", "RECORDS",
                                             "The `record`s of play-tests; the longest of a map at "
                                             "this table takes its estimate's place")
                                            .cut_at("\n")
                                            .with_no_option();
inline constexpr auto bot =
    choice<terra::bots::Skill>(
        "bot", terra::bots::skill_names,
        "Who plays; strong is about 100 times slower, and easy is a rival for a beginner")
        .by_default(terra::bots::Skill::fast);
inline constexpr auto network =
    choice<terra::bots::NetworkId>(
        "network", terra::bots::network_names,
        "Which of the separately trained networks the bots use; held-out never steers a search")
        .by_default(terra::bots::NetworkId::main);
inline constexpr auto start_vp =
    file_or_text("start_vp", "20|2017|FILE",
                 "Starting VP: 20 each, which is the default; the table of 2017; or a faction and "
                 "a number on each line");
inline constexpr auto games = integer(
    "games", {1, 10'000'000}, "The games to play (default 3500, or 100 for the strong bot)");

}  // namespace field

/// Who plays a game, on which tiles, and from where.
Fields table_fields();

/// `players`, `group`, `factions` and `fire_and_ice`: who a map should be fair to.
Fields group_fields();

/// From `group_fields()`.
terra::bots::Lineup read_group(const Request& request);
/// The same, but without any of those fields a map of the atlas gets the table that it is for.
terra::bots::Lineup read_group(const Request& request, const terra::Map& map);

/// The request has the field.
terra::GivenVp read_start_vp(const Request& request);

std::vector<terra::rules::FactionId> read_factions(const Request& request, const ListField& list);

/// With `map` if the request has it. Throws InputError for a ledger that the rules do not bear out.
terra::Replay read_sound_game(const Request& request, const FileField& game,
                              terra::Seating seating = terra::Seating::full);

/// From `scoring` and `bonuses`, for the line-up's players.
void read_given_tiles(const Request& request, terra::bots::Lineup& lineup);

/// With the `factions` in the first seats, whether or not they can be.
terra::bots::Lineup read_lineup(const Request& request);

struct Table {
  terra::rules::Land land;
  terra::bots::Conditions conditions;
};

/// From `played_map` and `table_fields()`. The `guests` get seats too, unless the game is given.
/// Throws InputError if they cannot play the map.
Table read_table(const Request& request, const std::vector<terra::rules::FactionId>& guests = {});

}  // namespace hexwright::api::terra_api

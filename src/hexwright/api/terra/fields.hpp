// The fields of Terra Mystica's requests.
#pragma once

#include <array>
#include <cstdint>

#include "hexwright/api/field.hpp"
#include "hexwright/terra/design/improve.hpp"
#include "hexwright/terra/paper/tuning.hpp"

namespace hexwright::api::terra_api {

enum class Goal : std::uint8_t { design, paper };
inline constexpr EnumArray<Goal, std::string_view, 2> goal_names{{"design", "paper"}};

enum class Kept : std::uint8_t { water };
inline constexpr EnumArray<Kept, std::string_view, 1> kept_names{{"water"}};

inline constexpr std::int64_t most_evaluations = 1'000'000'000'000'000;

namespace field {

inline constexpr auto map =
    file_or_text("map", "",
                 "A file, a link, or a published map: original, revised, fire-and-ice, "
                 "loon-lakes, fjords or archipelago")
        .as_argument()
        .as_required();

// What a map is judged by.
inline constexpr auto style = choice<terra::Style>(
    "style", terra::style_names, "The shape of the water; by default the map's own, or river");
inline constexpr auto limits =
    file("limits", "Your own limits and weights; 'terra limits' writes such a file");
inline constexpr auto f4 = flag("f4", "Ask for a neighbour one spade away from every hex", true);
inline constexpr auto any_reading =
    choice<terra::Reading>("reading", terra::reading_names, "How to read the paper");
inline constexpr auto reading = any_reading.by_default(terra::Reading::prose);

// The board.
inline constexpr auto size =
    word("size", "WxH", "Hexes in a long row by rows, up to 24x24 (default 13x9)");
inline constexpr auto players = integer(
    "players", {2, 5}, "A size for so many players: 9x7 for 2, 11x8 for 3, and 13x9 for more");
inline constexpr auto skewed = flag("skewed", "Start with a short row");
inline constexpr auto tiles =
    list("tiles", "COUNTS", "Hexes of each colour, such as 10, or Y=12,K=10,I=35").cut_at(", ;=:");

// The search.
inline constexpr auto from = file_or_text(
    "from", "MAP", "Keep the hexes of a partial map, where ? is any hex and * any land");
inline constexpr auto keep = choice<Kept>("keep", kept_names, "Leave this part of the map alone");
inline constexpr auto goal = choice<Goal>(
    "goal", goal_names,
    "Meet every limit of the design panel, which is the default, or only the paper's four");
inline constexpr auto algorithm =
    choice<terra::Algorithm>("algorithm", terra::algorithm_names, "The search for the paper's goal")
        .by_default(terra::Algorithm::anneal);
inline constexpr auto evaluations =
    integer<std::uint64_t>("evaluations", {1, most_evaluations}, "Stop after trying so many maps");
inline constexpr auto swaps = integer("swaps", {1, terra::most_swaps}, "The most swaps to make")
                                  .by_default(terra::ImproveOptions::usual_swaps);
inline constexpr auto lock = list("lock", "HEXES", "Hexes that stay, such as A1,E7");

// A race of the algorithms.
inline constexpr auto horizon =
    integer<std::int64_t>("evaluations", {10, 100'000'000}, "Where the chart ends")
        .by_default(100'000);
inline constexpr auto until = integer<std::uint64_t>(
    "until", {1, 100'000'000}, "Stop each run here (default: at the chart's end)");

/// An algorithm's setting, which terra::Tuning declares and checks.
WordField setting(terra::Setting setting);

}  // namespace field
}  // namespace hexwright::api::terra_api

// The fields of Terra Mystica's requests.
#pragma once

#include <array>
#include <cstdint>

#include "hexwright/api/field.hpp"
#include "hexwright/terra/design/generate.hpp"
#include "hexwright/terra/paper/tuning.hpp"
#include "hexwright/terra/show/print.hpp"

namespace hexwright::api::terra_api {

enum class Mending : std::uint8_t { design, play };
inline constexpr EnumArray<Mending, std::string_view, 2> mending_names{{"design", "play"}};

enum class Kept : std::uint8_t { water };
inline constexpr EnumArray<Kept, std::string_view, 1> kept_names{{"water"}};

inline constexpr std::int64_t most_evaluations = 1'000'000'000'000'000;

namespace field {

inline constexpr auto map =
    file_or_text("map", "",
                 "A file, a link, or a published map: original, revised, fire-and-ice, "
                 "loon-lakes, fjords or archipelago; or a fair one, such as fair-valley")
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
inline constexpr auto players = integer("players", {2, 5},
                                        "The players, and a size for so many unless another is "
                                        "given: 9x7 for 2, 11x8 for 3, and 13x9 for 4 and 5 alike");
inline constexpr auto skewed = flag("skewed", "Start with a short row");
inline constexpr auto tiles =
    list("tiles", "COUNTS", "Hexes of each colour, such as 10, or Y=12,K=10,I=35").cut_at(", ;=:");

// The search.
inline constexpr auto from = file_or_text(
    "from", "MAP", "Keep the hexes of a partial map, where ? is any hex and * any land");
inline constexpr auto keep = choice<Kept>("keep", kept_names, "Leave this part of the map alone");
inline constexpr auto goal = choice<terra::Goal>(
    "goal", terra::goal_names,
    "Meet every limit of the design panel; meet only the paper's four; or search at length for the "
    "smallest handicaps in the bots' play (default: a quick search for those)");
inline constexpr auto mending =
    choice<Mending>("goal", mending_names,
                    "Meet the design panel's limits, or need smaller handicaps in play")
        .by_default(Mending::design);
inline constexpr auto goal_games = integer(
    "games", {0, 1'000'000},
    "The games of a fair map's last play-test; the search plays four times as many, and 0 trusts "
    "the estimate (default 2000 for the goal play; with no goal 0, or 300 for a group)");
inline constexpr auto algorithm =
    choice<terra::Algorithm>("algorithm", terra::algorithm_names, "The search for the paper's goal")
        .by_default(terra::Algorithm::anneal);
inline constexpr auto evaluations =
    integer<std::uint64_t>("evaluations", {1, most_evaluations}, "Stop after trying so many maps");
inline constexpr auto swaps = integer("swaps", {1, terra::most_swaps}, "The most swaps to make")
                                  .by_default(terra::ImproveOptions::usual_swaps);
inline constexpr auto lock = list("lock", "HEXES", "Hexes that stay, such as A1,E7");
inline constexpr auto reshape =
    flag("reshape", "Let the swaps join or part the map's waters and land masses");

// What is shown.
inline constexpr auto all = flag("all", "In the text, give every limit and measure");
inline constexpr auto marked =
    list("marked", "INDICES", "Swaps to mark on the board: the indices of two hexes for each");
inline constexpr auto bare_board =
    flag("board", "Also give the board for the page, with names and no marks");
inline constexpr auto paper =
    choice<draw::Paper>("paper", draw::paper_names,
                        "The paper of a PDF; one-sheet is for a copy shop")
        .by_default(draw::Paper::a4);
inline constexpr auto save_ink = flag("save_ink", "Draw a PDF's hexes in outline");
inline constexpr auto hex_size =
    decimal("hex_size", {10, 80}, "The width of a hex in a PDF, in mm from side to side")
        .by_default(terra::usual_hex_mm);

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

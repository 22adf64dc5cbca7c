// The fields of Dorfromantik's requests.
#pragma once

#include <array>
#include <limits>

#include "hexwright/api/field.hpp"
#include "hexwright/dorf/analysis/review.hpp"

namespace hexwright::api::dorf_api::field {

constexpr ListField position(std::string_view name, std::string_view help) {
  return list(name, "A,B", help).cut_at(", ;()[]");
}

inline constexpr auto board =
    file("board", "A board file or one of the game's saves").as_argument().as_required();

// Advice.
inline constexpr auto hand =
    list("tiles", "TILE",
         "The tile in hand and up to two more (default: the save's). Six edges clockwise from the "
         "top: G grass, F forest, R fields, D houses, W river, S station, T rail, C lake")
        .as_argument();
inline constexpr auto policy =
    choice<dorf::Policy>("policy", dorf::policy_names,
                         "Ruin a tile only when you must, or when that pays, or follow Dorfperfekt")
        .by_default(dorf::Strategy().policy);
inline constexpr auto threshold = integer("threshold", {1, dorf::max_tiles},
                                          "Dorfperfekt's rule counts only forms placed so often")
                                      .by_default(dorf::Strategy().threshold);
inline constexpr auto origin =
    position("origin", "Give directions from here, not from the last tile");
inline constexpr auto stack =
    integer("stack", {0, dorf::max_tiles}, "The tiles left in the stack, which a board file lacks");

// The length of lists.
inline constexpr auto top = integer("top", {1, std::numeric_limits<int>::max()},
                                    "List so many of the best positions (default 10)");
inline constexpr auto all = flag("all", "List them all");

// A review.
inline constexpr std::array judge_names{dorf::policy_names[0], dorf::policy_names[1]};
inline constexpr auto judge = choice<dorf::Policy>("policy", judge_names, "Who judges")
                                  .by_default(dorf::ReviewSettings().policy);
inline constexpr auto mistakes = integer("top", {1, 1'000}, "Show so many of the costliest moves")
                                     .by_default(dorf::ReviewSettings().top);
inline constexpr auto last =
    integer("last", {1, dorf::max_tiles}, "Review only so many moves, from the end");

// A simulation.
inline constexpr auto start = file("board", "Start on this board or save (default: a new one)");
inline constexpr auto tiles =
    file("tiles", "Tiles to play, one a line (default: drawn from the Classic mix)");
inline constexpr auto length = integer("length", {1, dorf::max_tiles},
                                       "Tiles in a game (default: 1000 drawn, or all those given)");
inline constexpr auto games = integer(
    "games", {1, 10'000}, "Games to average; by default one, or as many as the given tiles make");
inline constexpr auto skip =
    integer("skip", {0, dorf::max_tiles}, "Leave out so many of the given tiles").by_default(0);

// One position.
inline constexpr auto at = position("at", "The position, such as -1,2").as_required();
inline constexpr auto edges = word("edges", "", "The tile as it lies, clockwise from the top");
inline constexpr auto move =
    integer("move", {1, dorf::max_tiles}, "Show the board as it was before this move");

}  // namespace hexwright::api::dorf_api::field

// The fields of Dorfromantik's requests.
#pragma once

#include <array>
#include <limits>

#include "hexwright/api/field.hpp"
#include "hexwright/dorf/analysis/quest_status.hpp"
#include "hexwright/dorf/analysis/review.hpp"

namespace hexwright::api::dorf_api::field {

constexpr ListField position(std::string_view name, std::string_view help) {
  return list(name, "A,B", help).cut_at(", ;()[]");
}

inline constexpr auto board = file("board", "One of the game's saves, a game file or a board file")
                                  .as_argument()
                                  .as_required();

// Advice.
inline constexpr auto hand =
    list("tiles", "TILE",
         "The tile in hand and up to two more (default: the save's). Six edges clockwise from the "
         "top: G grass, F forest, R fields, D houses, W river, S station, T rail, C lake. Add "
         "@D30+ for a quest of at least 30 houses, or @D=30 for exactly 30")
        .as_argument();
inline constexpr auto policy = choice<dorf::Policy>(
    "policy", dorf::policy_names,
    "Ruin a tile only when you must, or when that pays, or follow Dorfperfekt, or play for quests "
    "too (default: survive where there is a stack, else careful)");
inline constexpr auto threshold = integer("threshold", {1, dorf::max_tiles},
                                          "Dorfperfekt's rule counts only forms placed so often")
                                      .by_default(dorf::Strategy().threshold);
inline constexpr auto origin =
    position("origin", "Give directions from here, not from the nearest landmark");
inline constexpr auto spot =
    position("near", "Plan within 8 tiles of this position, and say what that gives up");
inline constexpr auto stay_near =
    flag("stay_near", "Put a price on each move that is over 8 tiles from the one before");
inline constexpr auto turn =
    integer("turn", {-360, 360}, "Turn pictures and directions clockwise by so many degrees")
        .by_default(0);
inline constexpr auto letters = flag("letters", "Write each edge's letter in pictures");
inline constexpr auto pictures =
    flag("pictures", "Draw each step close up, for the page").with_no_option();
inline constexpr auto plan =
    list("plan", "MOVE...",
         "Keep these moves, each as EDGES,A,B or as - for a discard, and make no new plan")
        .cut_at(" ")
        .with_no_option();
inline constexpr auto relative =
    flag("relative", "Count the positions in text and pictures from the origin too");
inline constexpr auto moves_left =
    integer("moves_left", {0, dorf::max_tiles}, "The moves left, in a game that limits them");
inline constexpr auto stack =
    integer("stack", {0, dorf::max_tiles}, "The tiles left in the stack, the one in hand included");

// The length of lists.
inline constexpr auto top =
    integer("top", {1, std::numeric_limits<int>::max()},
            "List so many of the best positions (default 10, and 5 in a picture)");
inline constexpr auto all = flag("all", "Give the full report, which lists them all");

// A forecast.
inline constexpr auto forecast_games =
    integer("games", {0, 1'000}, "Games to play on for the stack's chance of lasting")
        .by_default(dorf::LastingSettings().games);
inline constexpr auto forecast_moves =
    integer("length", {1, 100'000}, "The moves that it is to last")
        .by_default(dorf::LastingSettings().moves);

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

// A simulation with quests and a stack.
inline constexpr auto deal = file_or_text(
    "deal", "DEAL", "Play with quests and a stack: classic, monthly, or a deal's file");
inline constexpr auto moves = file("moves", "Play these moves on the deal, in place of a policy's");
inline constexpr auto against =
    list("against", "POLICY,...", "Play the same deals under these policies too");
inline constexpr auto early_quests =
    integer("early_quests", {0, 1'000},
            "The chance of a quest tile while few quests are open, in percent of the model's")
        .by_default(100);
inline constexpr auto flags = flag("flags", "Let fulfilled quests turn into flags", true);
inline constexpr auto chart_width =
    integer("chart_width", {280, 2'000}, "The width of the stack's chart")
        .by_default(760)
        .with_no_option();

// A game file.
inline constexpr std::array<std::string_view, 7> mode_choices{
    "classic", "tutorial", "creative", "custom", "quick", "hard", "monthly"};
inline constexpr auto mode =
    choice<dorf::Mode>("mode", mode_choices, "The game's mode, which sets its usual difficulty");
inline constexpr auto level =
    integer("level", {0, dorf::max_tiles},
            "The quests fulfilled so far, without flags; targets rise with it");
inline constexpr auto difficulty =
    decimal("difficulty", {0, dorf::max_difficulty / 100.0},
            "How fast targets rise: 1 in Classic, 5 in Monthly games");
inline constexpr auto no_limit = flag("endless", "Take away the limit on moves");
inline constexpr auto next = list("next", "TILE,...", "The tile in hand and up to two more");
inline constexpr auto other_hand =
    next.with_help("The tile in hand and up to two more, in place of the file's");

// A quest.
enum class AskedGoal : std::uint8_t { at_least, exactly, flag, none };
inline constexpr std::array<std::string_view, 4> goal_choices{"at-least", "exactly", "flag",
                                                              "none"};
inline constexpr auto goal =
    choice<AskedGoal>("goal", goal_choices, "What the quest asks for; none takes it off")
        .by_default(AskedGoal::at_least);
inline constexpr auto kind = choice<dorf::Kind>(
    "kind", dorf::kind_names, "The group that it counts, if the tile has several");
inline constexpr auto target =
    integer("target", {1, dorf::max_target}, "The size that the group must reach");
inline constexpr auto count = integer("count", {1, dorf::max_target},
                                      "The group's size now (default: Hexwright's own count)");

// One position.
inline constexpr auto at = position("at", "The position, such as -1,2").as_required();
inline constexpr auto edges = word("edges", "", "The tile as it lies, clockwise from the top");
inline constexpr auto move =
    integer("move", {1, dorf::max_tiles}, "Show the board as it was before this move");

}  // namespace hexwright::api::dorf_api::field

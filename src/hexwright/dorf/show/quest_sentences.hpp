// Quests, and what advice on them has to guess, in a player's words.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/dorf/advice/adviser.hpp"
#include "hexwright/dorf/analysis/quest_status.hpp"

namespace hexwright::dorf {

/// "48 houses", or "48 more houses" where `between` is "more ".
std::string units_in_words(Kind kind, int count, std::string_view between = "");

/// "an open village of 48 houses".
std::string group_in_words(const Group& group);

inline constexpr std::array<std::string_view, 4> goal_names{"at least", "exactly", "close",
                                                            "unknown"};

constexpr std::string_view name_of(Goal goal) { return goal_names[static_cast<int>(goal)]; }

/// "exactly 12 houses", "flag: close the group".
std::string goal_of(const Quest& quest);

/// "the 48-house quest", "the forest's flag".
std::string title_of(const Quest& quest);

/// "17 more houses, about 8 tiles", "3 edges to close", "hopeless: walled in 17 houses short".
std::string needs_of(const QuestStatus& status);

/// "finishes the 48-house quest: 5 tiles", "fails the 7-field quest".
std::string ending_in_words(const QuestChange& change);

/// The same for a step, which may end the quest of its own tile.
std::string ending_clause(const QuestChange& change, const Step& step);

/// A clause for each thing that a step does to the quests, the weightiest first.
std::vector<std::string> quest_clauses(const Step& step);

/// "Classic game, 1,150 points, 50 tiles in the stack. Quests: 7 fulfilled, 0 failed, 4 open."
std::string standing_in_words(const Game& game);

/// A sentence for each thing that `survive` must guess about a game and a hand.
std::vector<std::string> guesses_about(const Game& game, const std::vector<Piece>& hand);

}  // namespace hexwright::dorf

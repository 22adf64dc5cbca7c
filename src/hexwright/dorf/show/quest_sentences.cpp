#include "hexwright/dorf/show/quest_sentences.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

constexpr std::array<std::string_view, kind_count> unit_names{"house", "tree", "field", "rail tile",
                                                              "river tile"};
constexpr std::array<std::string_view, kind_count> group_names{"village", "forest", "farmland",
                                                               "railway", "river"};

/// The trees on some quest tiles are not known exactly.
std::string_view about_for(Kind kind) { return kind == Kind::forest ? "about " : ""; }

std::string progress_clause(const QuestChange& change, const Step& step) {
  const Quest& quest = change.quest;
  const std::string progress = with_commas(change.progress);
  if (quest.at != step.placement.value().at) {
    return fmt::format("brings {} to {}{}", title_of(quest), about_for(quest.kind), progress);
  }
  return fmt::format("starts its quest at {} of {}{}", progress,
                     step.has_guessed_target ? "perhaps " : "",
                     units_in_words(quest.kind, quest.aim.target));
}

}  // namespace

std::string units_in_words(Kind kind, int count, std::string_view between) {
  return fmt::format("{} {}{}{}", with_commas(count), between, unit_names[index_of(kind)],
                     count == 1 ? "" : "s");
}

std::string group_in_words(const Group& group) {
  return fmt::format("{} {} of {}{}", group.is_closed() ? "a closed" : "an open",
                     group_names[index_of(group.kind)], about_for(group.kind),
                     units_in_words(group.kind, group.size));
}

std::string goal_of(const Quest& quest) {
  if (quest.aim.goal == Goal::close) return "flag: close the group";
  if (quest.aim.goal == Goal::unknown) {
    return "a quest of an unknown kind, for " + with_commas(quest.aim.target);
  }
  return fmt::format("{} {}", name_of(quest.aim.goal),
                     units_in_words(quest.kind, quest.aim.target));
}

std::string title_of(const Quest& quest) {
  constexpr std::array<std::string_view, kind_count> endings{"house", "tree", "field", "tile rail",
                                                             "tile river"};
  const int kind = index_of(quest.kind);
  if (quest.aim.goal == Goal::close) return fmt::format("the {}'s flag", group_names[kind]);
  return fmt::format("the {}-{} quest", with_commas(quest.aim.target), endings[kind]);
}

std::string needs_of(const QuestStatus& status) {
  const Quest& quest = status.quest;
  if (quest.aim.goal == Goal::unknown) return "not known";
  if (verdict_on(quest.aim, status.group) != Verdict::open) return "has ended by Hexwright's count";
  if (quest.aim.goal == Goal::close) {
    return fmt::format("{} of the {} to close", text::count_of(status.group.open_edges, "edge"),
                       group_names[index_of(quest.kind)]);
  }
  if (status.is_hopeless) {
    return fmt::format("hopeless: walled in, {}{} short", about_for(quest.kind),
                       units_in_words(quest.kind, status.need()));
  }
  std::string more = fmt::format("{}{}", about_for(quest.kind),
                                 units_in_words(quest.kind, status.need(), "more "));
  if (typical_units(quest.kind) == 1) return more;
  return fmt::format("{}, some {}", more, tiles_in_words(status.tiles_needed()));
}

std::string ending_in_words(const QuestChange& change) {
  if (change.verdict == Verdict::failed) return "fails " + title_of(change.quest);
  return fmt::format("{} {}: {}", change.quest.aim.is_number() ? "finishes" : "wins",
                     title_of(change.quest), tiles_in_words(tiles_for_quest));
}

/// The tile's own quest is not yet on the board, so its title would mean nothing to the player.
std::string ending_clause(const QuestChange& change, const Step& step) {
  const bool fails_own =
      change.verdict == Verdict::failed && change.quest.at == step.placement.value().at;
  return fails_own ? "fails its own quest" : ending_in_words(change);
}

std::vector<std::string> quest_clauses(const Step& step) {
  std::vector<std::string> clauses;
  std::vector<QuestChange> open;
  for (const QuestChange& change : step.quests) {
    if (change.verdict == Verdict::open) {
      open.push_back(change);
    } else {
      clauses.push_back(ending_clause(change, step));
    }
  }
  // A large group can hold many quests. Its own, and the nearest other of each kind, say enough.
  std::stable_sort(open.begin(), open.end(), [](const QuestChange& a, const QuestChange& b) {
    return a.quest.aim.target - a.progress < b.quest.aim.target - b.progress;
  });
  std::array<bool, kind_count> is_named{};
  for (const QuestChange& change : open) {
    const bool is_own = change.quest.at == step.placement.value().at;
    if (is_own || !std::exchange(is_named[index_of(change.quest.kind)], true)) {
      clauses.push_back(progress_clause(change, step));
    }
  }
  return clauses;
}

std::string standing_in_words(const Game& game) {
  const Standing& standing = game.standing;
  std::string out =
      fmt::format("{} game, {} points", name_of(standing.mode), with_commas(standing.score));
  if (standing.stack) out += fmt::format(", {} in the stack", tiles_in_words(*standing.stack));
  if (standing.moves_left) {
    out += fmt::format(", {} left", text::count_of(*standing.moves_left, "move"));
  }
  return out + fmt::format(". Quests: {} fulfilled, {} failed, {} open.",
                           with_commas(standing.quests_fulfilled()),
                           with_commas(standing.quests_failed),
                           with_commas(std::ssize(game.quests)));
}

std::vector<std::string> guesses_about(const Game& game, const std::vector<Piece>& hand) {
  std::vector<std::string> guesses;
  const auto guessed =
      game.guessed_tiles() +
      std::count_if(hand.begin(), hand.end(), [](const Piece& piece) { return piece.is_guessed; });
  if (guessed > 0) {
    guesses.push_back(
        fmt::format("Only the edges of {} are known. Edges of one terrain are taken to be joined, "
                    "with the usual "
                    "number of houses, trees or fields, so a group's count may be off.",
                    tiles_in_words(guessed)));
  }
  if (game.origin == Origin::board_file) {
    guesses.emplace_back(
        "A board file holds no quests, so the plan knows of none on the board, and takes the level "
        "to be 0.");
  }
  if (!game.standing.stack) guesses.emplace_back("The stack is taken never to run out.");
  if (game.standing.mode == Mode::monthly && !game.standing.moves_left) {
    guesses.emplace_back(
        "The moves are taken to have no limit, since a save holds none. If this Monthly game has "
        "one, give the moves left.");
  }
  for (std::size_t i = 0; i < hand.size(); ++i) {
    if (!hand[i].quest || hand[i].aim) continue;
    guesses.push_back(fmt::format(
        "Tile {}'s quest has no target yet, so it is taken to ask for at least the usual one.",
        i + 1));
  }
  return guesses;
}

}  // namespace hexwright::dorf

#include "hexwright/api/dorf/game_members.hpp"

#include "hexwright/dorf/analysis/quest_status.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"
#include "hexwright/dorf/show/sentences.hpp"

namespace hexwright::api::dorf_api {
namespace {

using dorf::Game;
using dorf::Piece;
using dorf::Standing;
using dorf::Step;

void placed_members(Members<ToldStep> m) {
  m("edges", [](auto& step) { return step.segments.tile().letters(); }, "The tile as it lies");
  m(
      "turns", [](auto& step) { return step.held.turns_to(step.segments.tile()); },
      "Clockwise, from -2 to 3");
  m("completes", &Step::completes, "The tiles that become perfect");
  m("ruins", &Step::ruins, "The tiles that it ruins");
  m.all_of(&Step::gain, gain_members);
  m("landmark", &Step::landmark, landmark_members, "Where its directions start");
  m("directions", &ToldStep::directions, "Where it goes, in words");
  m("quests", &Step::quests, quest_change_members, "Those that it ends, starts or adds to");
  m("stack", &Step::stack, "The stack after it, if there is one");
}

void kind_members(Members<dorf::KindSummary> m) {
  m.named("Groups", "The groups of one kind");
  m("groups", &dorf::KindSummary::groups, "How many there are");
  m("open", &dorf::KindSummary::open, "How many of them are open");
  m("largest", &dorf::KindSummary::largest, "The size of the largest");
  m("largest_open", &dorf::KindSummary::largest_open, "The sizes of the four largest open ones");
}

Keyed<dorf::KindSummary> groups_by_letter(const Game& game) {
  const auto summaries = dorf::summarise_groups(game);
  Keyed<dorf::KindSummary> groups;
  for (const dorf::Kind kind : dorf::all_kinds) {
    groups.entries.emplace_back(std::string(1, letter_of(kind)), summaries[index_of(kind)]);
  }
  return groups;
}

void held_quest_members(Members<Piece> m) {
  const auto aim_of = [](auto& piece) { return piece.aim ? &*piece.aim : nullptr; };
  m.named("HeldQuest", "The quest of a tile in the hand");
  m("kind", [](auto& piece) { return letter_of(*piece.quest); }, "D, F, R, T or W");
  m(
      "goal", [](auto& piece) { return piece.aim ? &piece.aim->goal : nullptr; }, dorf::goal_names,
      "Null until the tile is the one in hand");
  m("target", aim_of, &dorf::Aim::target, "Likewise");
}

void held_members(Members<Piece> m) {
  m.named("HeldTile", "A tile in the hand");
  m("edges", &Piece::tile, tile_letters, "As the game shows it");
  m(
      "segments", [](auto& piece) { return piece.segments.turned(-piece.turns).text(); },
      "Its segments, unturned");
  m("turns", &Piece::turns, "How far the game has turned it clockwise");
  m(
      "quest", [](auto& piece) { return piece.quest ? &piece : nullptr; }, held_quest_members,
      "Null for a plain tile");
}

void waiting_members(Members<dorf::WaitingTile> m) {
  m.named("WaitingTile", "A pre-placed tile that has not been reached");
  m(
      "section", [](auto& tile) { return std::pair(tile.section_x, tile.section_y); },
      "The x and y of its section of the map");
  m("id", &dorf::WaitingTile::id, "The game's number for its kind of quest tile");
}

template <class Value>
auto of_standing(Value Standing::* member) {
  return [member](const Game& game) { return game.standing.*member; };
}

}  // namespace

std::pair<int, int> position_pair(dorf::Axial at) {
  const dorf::Position position = dorf::position_of(at);
  return {position.a, position.b};
}

std::string tile_letters(const dorf::Tile& tile) { return tile.letters(); }

void counts_members(Members<dorf::BoardCounts> m) {
  m("tiles", &dorf::BoardCounts::tiles, "The tiles on the board");
  m("perfect", &dorf::BoardCounts::perfect, "Those that are enclosed and not ruined");
  m("enclosed", &dorf::BoardCounts::enclosed, "Those with six neighbours");
  m("ruined", &dorf::BoardCounts::ruined, "Those with an edge that does not match");
  m("open", &dorf::BoardCounts::open, "The open positions");
}

void gain_members(Members<dorf::Gain> m) {
  m("points", &dorf::Gain::points, "The points earned at once, with those for quests");
  m("tiles_won", &dorf::Gain::tiles, "The tiles that the stack gets for them");
}

void landmark_members(Members<dorf::Landmark> m) {
  m.named("Landmark", "Something that a player can find on the board");
  m("pos", &dorf::Landmark::at, position_pair, "Its a and b");
  m("kind", &dorf::Landmark::sort, dorf::landmark_names, "What it is");
  m(
      "name", [](auto& each) { return name_of(each); },
      "Such as `the quest that needs 48 more houses`");
}

void step_members(Members<ToldStep> m) {
  m.named("Step", "What one move does");
  m("tile", &Step::held, tile_letters, "As it was dealt");
  m(
      "pos", [](auto& step) { return step.placement ? &step.placement->at : nullptr; },
      position_pair, "Null if the tile is discarded");
  m("reason", dorf::reason_of, "What it does, in words");
  m.all_of([](auto& step) { return step.placement ? &step : nullptr; }, placed_members,
           "Unless it is discarded");
}

void quest_change_members(Members<dorf::QuestChange> m) {
  constexpr std::array<std::string_view, 3> outcomes{"open", "fulfilled", "failed"};
  m.named("QuestChange", "What a move does to a quest");
  m("pos", [](auto& change) { return change.quest.at; }, position_pair, "The quest's tile");
  m("title", [](auto& change) { return title_of(change.quest); }, "Such as `the 48-house quest`");
  m("progress", &dorf::QuestChange::progress, "The size of its group after the move");
  m("outcome", &dorf::QuestChange::verdict, outcomes, "How it then stands");
}

void game_members(Members<Game> m) {
  constexpr std::array<std::string_view, 3> sources{"board file", "save", "game file"};
  const auto next_station = [](auto& game) {
    return dorf::station_score(dorf::stations_earned(game.standing.score) + 1);
  };
  m.named("Game", "A game's counters, groups and hand");
  m("mode", of_standing(&Standing::mode), dorf::mode_names, "The game's mode");
  m("score", of_standing(&Standing::score), "Its points");
  m("stack", of_standing(&Standing::stack), "The tiles left, or null for no limit");
  m("start_stack", &Game::start_stack, "The stack that it must have started with");
  m("moves_left", of_standing(&Standing::moves_left), "Null for no limit");
  m("paid_edges", &Game::paid_edges, "The matching edges that earned points");
  m(
      "level", [](auto& game) { return game.standing.pace.level; },
      "The quests fulfilled, without flags");
  m(
      "difficulty", [](auto& game) { return game.standing.pace.difficulty / 100.0; },
      "How fast targets rise");
  m("flags_closed", of_standing(&Standing::flags_closed), "The flags won");
  m("quests_fulfilled", [](auto& game) { return game.standing.quests_fulfilled(); }, "With flags");
  m("quests_failed", of_standing(&Standing::quests_failed), "The quests lost");
  m("next_station_at", next_station, "The score that earns the next station");
  m("groups", groups_by_letter, kind_members, "By kind: D, F, R, T and W");
  m("hand", &Game::next, held_members, "The tile in hand first");
  m("preplaced_reached", &Game::preplaced_tiles, position_pair,
    "The pre-placed tiles on the board");
  m("preplaced_waiting", &Game::waiting, waiting_members, "Those still to be reached");
  m("source", &Game::origin, sources, "What it was read from");
}

}  // namespace hexwright::api::dorf_api

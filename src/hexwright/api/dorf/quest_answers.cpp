#include "hexwright/api/dorf/quest_answers.hpp"

#include "hexwright/api/dorf/answers.hpp"
#include "hexwright/dorf/formats/game_file.hpp"
#include "hexwright/dorf/show/quest_sentences.hpp"

namespace hexwright::api::dorf_api {
namespace {

std::string group_letter(dorf::Kind kind) { return {letter_of(kind)}; }

Json whole_or_null(std::optional<int> number) { return number ? Json(*number) : Json(); }

/// As 1.0.0 names it.
std::string_view released_kind(const dorf::Quest& quest) {
  if (quest.aim.goal == dorf::Goal::close) return "flag";
  if (quest.aim.goal == dorf::Goal::unknown) return "unknown";
  return quest.kind == dorf::Kind::water ? "river" : name_of(quest.kind);
}

Json groups_json(const dorf::Game& game) {
  const auto summaries = dorf::summarise_groups(game);
  Json groups = Json::object();
  for (const dorf::Kind kind : dorf::all_kinds) {
    const dorf::KindSummary& summary = summaries[index_of(kind)];
    groups[group_letter(kind)] = {{"groups", summary.groups},
                                  {"open", summary.open},
                                  {"largest", summary.largest},
                                  {"largest_open", summary.largest_open}};
  }
  return groups;
}

}  // namespace

Json quest_json(const dorf::QuestStatus& status, const dorf::Board& board,
                const dorf::Viewpoint& viewpoint) {
  const dorf::Quest& quest = status.quest;
  return {{"pos", position_json(quest.at)},
          {"kind", released_kind(quest)},
          {"exact", quest.aim.goal == dorf::Goal::exactly},
          {"target", quest.aim.target},
          {"goal", goal_of(quest)},
          {"directions", viewpoint.directions_to(quest.at, board)},
          {"group", group_letter(quest.kind)},
          {"aim", name_of(quest.aim.goal)},
          {"progress", status.group.size},
          {"open_edges", status.group.open_edges},
          {"need", status.need()},
          {"needs", needs_of(status)},
          {"hopeless", status.is_hopeless},
          {"preplaced", status.is_preplaced}};
}

Json quest_change_json(const dorf::QuestChange& change) {
  constexpr std::array outcomes{"open", "fulfilled", "failed"};
  return {{"pos", position_json(change.quest.at)},
          {"title", title_of(change.quest)},
          {"progress", change.progress},
          {"outcome", outcomes[static_cast<int>(change.verdict)]}};
}

Json outline_json(const dorf::GroupOutline& outline) {
  Json fields{{"tiles", Json::array()}, {"slots", Json::array()}};
  for (const auto& tile : outline.tiles) {
    fields["tiles"].push_back({{"pos", position_json(tile.first)}, {"sides", tile.second}});
  }
  for (const dorf::Axial at : outline.slots) fields["slots"].push_back(position_json(at));
  return fields;
}

Json hand_json(const dorf::Game& game) {
  Json hand = Json::array();
  for (const dorf::Piece& piece : game.next) {
    Json quest;
    if (piece.quest) {
      quest = {{"kind", group_letter(*piece.quest)},
               {"goal", piece.aim ? Json(name_of(piece.aim->goal)) : Json()},
               {"target", piece.aim ? Json(piece.aim->target) : Json()}};
    }
    hand.push_back({{"edges", piece.tile().letters()},
                    {"segments", piece.segments.turned(-piece.turns).text()},
                    {"turns", piece.turns},
                    {"quest", quest}});
  }
  return hand;
}

Json game_state_json(const dorf::Game& game) {
  if (game.origin == dorf::Origin::board_file) return nullptr;
  const dorf::Standing& standing = game.standing;
  Json fields{{"mode", name_of(standing.mode)},
              {"score", standing.score},
              {"stack", whole_or_null(standing.stack)},
              {"start_stack", whole_or_null(game.start_stack())},
              {"moves_left", whole_or_null(standing.moves_left)},
              {"paid_edges", game.paid_edges()},
              {"level", standing.pace.level},
              {"difficulty", figure(standing.pace.difficulty / 100.0)},
              {"flags_closed", standing.flags_closed},
              {"quests_fulfilled", standing.quests_fulfilled()},
              {"quests_failed", standing.quests_failed},
              {"next_station_at", dorf::station_score(dorf::stations_earned(standing.score) + 1)},
              {"groups", groups_json(game)},
              {"hand", hand_json(game)},
              {"preplaced_reached", Json::array()},
              {"preplaced_waiting", Json::array()}};
  for (const dorf::Axial at : game.preplaced_tiles()) {
    fields["preplaced_reached"].push_back(position_json(at));
  }
  for (const dorf::WaitingTile& tile : game.waiting) {
    fields["preplaced_waiting"].push_back(
        {{"section", Json::array({tile.section_x, tile.section_y})}, {"id", tile.id}});
  }
  return fields;
}

}  // namespace hexwright::api::dorf_api

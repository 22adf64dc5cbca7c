// terra.replay and terra.play: one game, as figures, as a log and as frames for a viewer.
#include <optional>
#include <utility>

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/terra/fairness_members.hpp"
#include "hexwright/api/terra/frames.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/terra/formats/read_game.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "hexwright/terra/show/game_log.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::api::terra_api {
namespace {

namespace rules = terra::rules;

/// A game, as far as it goes.
struct Watched {
  Watched(rules::Land on, rules::History played, const Request& request);

  rules::Land land;
  rules::History history;
  Keyed<int> vp;
  bool finished = false;
  int round = 0;
  std::string stage;
  std::optional<rules::FactionId> next;
  std::optional<std::vector<Frame>> frames;
};

Watched::Watched(rules::Land on, rules::History played, const Request& request)
    : land(std::move(on)), history(std::move(played)) {
  if (request[field::frames]) frames.emplace();
  const rules::Game end =
      rules::for_each_passage(land, history, [&](const rules::Passage& passage) {
        if (frames) frames->push_back(frame_of(passage));
      });
  for (const rules::Player& player : end.players) {
    vp.entries.emplace_back(faction_id(player.faction->id), player.vp);
  }
  finished = end.phase == rules::Phase::over;
  round = end.round;
  stage = terra::stage_text(end);
  if (const auto seat = rules::next_to_decide(end)) next = end.players[*seat].faction->id;
}

void warn_of_row_letters(const Watched& game, const Request& request, std::string_view log_format) {
  if (game.land.map().board.skewed && (game.frames || request.format() == log_format)) {
    request.warn("the log letters this map's rows from A, and terra.snellman.net from B");
  }
}

void watched_members(Members<Watched> m) {
  m.named("Game", "A game, as far as it goes");
  m("vp", &Watched::vp, "By faction id");
  m("finished", &Watched::finished, "Whether it reached its end");
  m("round", &Watched::round, "The last that it reached");
  m("next", &Watched::next, faction_id, "The faction that must decide next, or null");
  m.all_of([](auto& game) { return Laid{&game.land, &game.history.setup}; }, laid_members);
  m.optional("frames", &Watched::frames, frame_members,
             "One for each move, if they were asked for");
}

std::string write_commands(const Watched& game, const Request& /*request*/) {
  return terra::to_commands(game.land, game.history);
}

struct Replayed : Watched {
  terra::Replay replay;
};

Replayed replay_game(const Request& request) {
  std::optional<terra::Map> map;
  if (request.has(field::game_map)) map = terra::read_map(request[field::game_map]);
  const terra::Replay replay = terra::read_game(request[field::game], map);
  Replayed game{{replay.land, replay.history, request}, replay};
  if (!game.finished) request.warn("the record stops early, in " + text::to_lower(game.stage));
  warn_of_row_letters(game, request, "log");
  return game;
}

void mismatch_members(Members<terra::Mismatch> m) {
  m.named("Mismatch", "A ledger's row whose values are not those that its commands lead to");
  m("row", &terra::Mismatch::row, "From 1");
  m("line", &terra::Mismatch::line, "In the file, from 1");
  m("faction", &terra::Mismatch::faction, faction_id, "Whose row it is");
  m("ledger", &terra::Mismatch::ledger, "The values that the ledger has");
  m("computed", &terra::Mismatch::computed, "Those that the rules give");
}

void replayed_members(Members<Replayed> m) {
  m.named("Replay", "A game that was checked against the rules");
  m.all_of(watched_members);
  m("rows", [](auto& game) { return game.replay.rows; }, "Those that were replayed");
  m(
      "mismatch", [](auto& game) { return game.replay.mismatch; }, mismatch_members,
      "The first, or null");
  m("legal", [](auto& game) { return !game.replay.mismatch; }, "False if there is one");
}

struct BotGame : Watched {
  terra::bots::Conditions conditions;
};

BotGame play_one_game(const Request& request) {
  const std::vector<rules::FactionId> people = read_factions(request, field::human);
  const auto [land, conditions] = read_table(request, people);
  for (const rules::FactionId id : people) {
    if (terra::Factions::of(conditions.lineup.factions).has(id)) continue;
    throw field::human.error("the " + std::string(rules::faction_titles[id]) +
                             " are not in this game");
  }
  BotGame game{
      {land, terra::bots::play_game(land, conditions, 0, terra::Factions::of(people)), request},
      conditions};
  warn_of_row_letters(game, request, "text");
  return game;
}

void bot_game_members(Members<BotGame> m) {
  m.named("BotGame", "A game that bots played");
  m.all_of(watched_members);
  m(
      "bot", [](auto& game) { return game.conditions.skill; }, terra::bots::skill_names,
      "Who played");
  m.all_of([](auto& game) { return game.conditions.seed; }, seed_members);
}

}  // namespace

Operation replay_operation() {
  const auto told = [](terra::Telling telling) {
    return [telling](auto& game, auto&) { return terra::replay_text(game.replay, telling); };
  };
  const auto report = [](auto& game, auto&) {
    return terra::table_report_text(game.land, game.history,
                                    terra::Factions::of(rules::all_factions), {});
  };
  return operation({"terra.replay",
                    "Check a game from terra.snellman.net against the rules",
                    {field::game, field::game_map, field::frames}},
                   replay_game, replayed_members,
                   {{"text", told(terra::Telling::standings)},
                    {"log", told(terra::Telling::every_move)},
                    {"commands", write_commands},
                    {"report", report}});
}

Operation play_operation() {
  const auto text = [](auto& game, auto&) {
    return terra::bot_game_text(game.land, game.history, game.conditions);
  };
  return operation(
      {"terra.play", "Have bots play one game on a map, or go on with one",
       Fields{field::played_map} + table_fields() + Fields{field::human, field::frames}},
      play_one_game, bot_game_members, {{"text", text}, {"commands", write_commands}});
}

}  // namespace hexwright::api::terra_api

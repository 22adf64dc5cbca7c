// For the page: terra.deal lays out a table, and terra.sit has people play at it.
#include <optional>
#include <span>

#include "hexwright/api/terra/fairness_members.hpp"
#include "hexwright/api/terra/frames.hpp"
#include "hexwright/api/terra/operations.hpp"
#include "hexwright/api/terra/play_fields.hpp"
#include "hexwright/terra/bots/sitting.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "hexwright/terra/show/choices.hpp"
#include "hexwright/terra/show/game_log.hpp"

namespace hexwright::api::terra_api {
namespace {

namespace rules = terra::rules;

constexpr auto guest = field::human.with_help("A faction that gets a random seat");
constexpr auto given_final_tile = choice<rules::FinalTile>(
    "final_tile", rules::final_tile_codes, "That of Fire & Ice, in place of a drawn one");
constexpr auto leaves_open = flag("open", "Draw no factions for the seats that are left");

struct Dealt {
  std::string game;
  std::vector<rules::FactionId> factions;
};

Dealt deal_table(const Request& request) {
  const rules::Land land(terra::read_map(request[field::map]));
  terra::bots::Lineup lineup = read_lineup(request);
  lineup.group = terra::Factions::of(read_factions(request, guest));
  if (request.has(field::start_vp)) lineup.start_vp = terra::or_usual(read_start_vp(request));
  read_given_tiles(request, lineup);
  check_lineup(land, lineup);
  search::Random random(request.seed());
  rules::Setup setup = deal(lineup, random);
  if (const auto tile = request[given_final_tile]) {
    setup.options.add(rules::Option::final_scoring);
    setup.final_tile = tile;
  }
  if (request[leaves_open]) setup.seats.resize(lineup.factions.size());
  const auto factions = transformed(setup.seats, &rules::Setup::Entrant::faction);
  if (std::ssize(factions) == lineup.players) return {terra::to_commands(land, {setup}), factions};
  for (const rules::FactionRules& faction : rules::rulebook().factions) {
    if (faction.option && lineup.fire_and_ice.factions) setup.options.add(*faction.option);
  }
  return {terra::to_open_commands(land.map(), setup, lineup.start_vp), factions};
}

void dealt_members(Members<Dealt> m) {
  m.named_for_page("Dealt", "A table before its first move");
  m("game", &Dealt::game, "As a command list");
  m("factions", &Dealt::factions, faction_id, "By seat");
}

struct Told {
  std::optional<rules::Seat> seat;
  std::string stage;
  std::string text;
};

struct Offered : terra::Choice {
  std::vector<std::string> commands;
};

struct Seated {
  rules::Land land;
  terra::bots::Sitting sitting;
  terra::Factions people;
  terra::bots::Skill skill{};

  std::vector<std::string> pending;
  Frame frame;
  std::vector<Told> log;
  int news = 0;
  std::optional<rules::Seat> next;
  std::string prompt;
  std::vector<Offered> choices;
};

/// The news are all that happened since a person last ended a turn.
rules::Game tell_so_far(Seated& seated) {
  rules::Game before_news(seated.land, seated.sitting.history.setup);
  const rules::Game game =
      for_each_passage(seated.land, seated.sitting.history, [&](auto& passage) {
        const bool is_players = !passage.is_automatic();
        seated.log.push_back({is_players ? std::optional(passage.seat()) : std::nullopt,
                              terra::stage_text(passage.before), terra::passage_text(passage)});
        const bool is_turn = passage.before.round == 0 ||
                             passage.deeds.back().action.verb() == rules::Verb::end_turn;
        if (is_players && is_turn &&
            seated.people.has(passage.after.players[passage.seat()].faction->id)) {
          before_news = passage.after;
          seated.news = static_cast<int>(seated.log.size());
        }
      });
  seated.frame = frame_of(before_news, game);
  return game;
}

Seated sit(const Request& request) {
  const terra::Replay record = read_sound_game(request, field::game);
  Seated seated{record.land,
                terra::bots::after_commands(record.land, record.history, request[field::pending],
                                            {.field = "pending"}),
                terra::Factions::of(read_factions(request, field::human)), request[field::bot]};
  terra::bots::Sitting& sitting = seated.sitting;
  let_bots_reply(sitting, seated.land, seated.people, seated.skill, request.seed());
  const rules::Game game = tell_so_far(seated);
  for (const rules::Deed& deed : std::span(sitting.history.deeds).subspan(sitting.settled)) {
    seated.pending.push_back(terra::write_command(deed.action, game));
  }
  seated.frame.seat = seated.next = next_to_decide(game);
  if (!seated.next) return seated;
  seated.prompt = terra::prompt_for(game, *seated.next);
  for (const terra::Choice& choice : terra::choices_in(game, *seated.next)) {
    seated.choices.push_back({choice, transformed(choice.move, [&](const rules::Action& action) {
                                return terra::write_command(action, game);
                              })});
  }
  return seated;
}

void told_members(Members<Told> m) {
  m.named_for_page("Told", "A move in words");
  m("seat", &Told::seat, "Null for what happens by itself");
  m("stage", &Told::stage, "Such as Round 3");
  m("text", &Told::text, "A sentence");
}

void offered_members(Members<Offered> m) {
  m.named_for_page("Choice", "Something that the next player can do");
  m("commands", &Offered::commands, "Add them to `pending`. None if the player cannot pay");
  m("kind", &Offered::kind, terra::choice_kind_names, "Where it belongs");
  m("minor", &Offered::is_minor, "Whether few players ever want it");
  m("hexes", &Offered::hexes, "Those that it changes");
  m("label", &Offered::label, "What it does");
  m("terms", &Offered::terms, "What it costs and gives");
}

void seated_members(Members<Seated> m) {
  m.named_for_page("Seated", "A game in which a person must decide, unless it is over");
  m(
      "game",
      [](auto& seated) {
        return terra::to_commands(seated.land, seated.sitting.settled_history());
      },
      "The command list, up to the turn that is under way");
  m("pending", &Seated::pending, "The commands of that turn");
  m.all_of([](auto& seated) { return Laid{&seated.land, &seated.sitting.history.setup}; },
           laid_members);
  m("frame", &Seated::frame, frame_members, "The position, with the hexes that the news changed");
  m("log", &Seated::log, told_members, "Every move");
  m("news", &Seated::news, "The first of them since a person's last turn");
  m("next", &Seated::next, "The seat that must decide; null once the game is over");
  m("prompt", &Seated::prompt, "What is asked of it");
  m("choices", &Seated::choices, offered_members, "All that it can do");
}

}  // namespace

Operation deal_operation() {
  return operation(
      {"terra.deal",
       "Lay out a table for the page",
       {field::map, field::table_size, field::factions, guest, field::fire_and_ice, field::scoring,
        field::bonuses, given_final_tile, field::start_vp, leaves_open, seed_field}},
      deal_table, dealt_members);
}

Operation sit_operation() {
  const auto report = [](const Seated& seated, auto&) {
    return terra::table_report_text(seated.land, seated.sitting.history, seated.people,
                                    seated.skill);
  };
  return operation({"terra.sit",
                    "Make a person's move, let the bots reply, and list the next choices",
                    {field::game, field::pending, field::human, field::bot, seed_field}},
                   sit, seated_members, {{"report", report}});
}

}  // namespace hexwright::api::terra_api

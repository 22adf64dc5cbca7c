#include "hexwright/terra/show/game_log.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/terra/rules/queries.hpp"
#include "hexwright/terra/show/piece_words.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/version.hpp"

namespace hexwright::terra {
namespace {

using rules::Action;
using rules::Verb;

constexpr rules::PerSpace<std::string_view> space_words{
    {"spend power on a bridge", "spend power on a priest", "spend power on 2 workers",
     "spend power on 7 coins", "spend power on a spade", "spend power on 2 spades",
     "use the stronghold's steps", "take a double turn", "spend workers on a bridge",
     "use the stronghold's 2 spades", "raise a sandstorm", "use the stronghold's free upgrade",
     "take the Witches' ride", "use the bonus tile's spade", "use the bonus tile's step",
     "use the favour's step", "spend 5 power", "give up 5 tokens"}};

constexpr EnumArray<rules::Right, std::string_view, 6> right_words{
    {"spare spades", "the free dwelling", "the free upgrade", "the bridge", "the exchange",
     "the chance of a token"}};

std::string_view title_at(const rules::Game& game, rules::Seat seat) {
  return rules::faction_titles[game.players[seat].faction->id];
}

std::string track_word(const Action& action) {
  return std::string(track_words[action.what<rules::Track>()]);
}

std::string water_name(const rules::Land& land, rules::River river) {
  Hex hex = 0;
  while (is_land(land.map().terrain[hex]) || river-- > 0) ++hex;
  return land.map().name_of(hex);
}

std::string resource_words(int count, rules::Resource resource) {
  constexpr EnumArray<rules::Resource, std::string_view, 5> words{
      {"coin", "worker", "priest", "power", "VP"}};
  return text::count_of(count, words[resource],
                        resource < rules::Resource::power ? "" : words[resource]);
}

std::string clauses_of(const rules::Passage& passage) {
  std::vector<std::string> clauses;
  for (const rules::Deed& deed : passage.deeds) {
    std::string words = action_words(deed, passage.after);
    if (!words.empty()) clauses.push_back(std::move(words));
  }
  return clauses.empty() ? "end the turn" : text::list_of(clauses);
}

std::string automatic_text(const rules::Passage& passage) {
  const Action& action = passage.deeds.front().action;
  if (action.verb() == Verb::collect_reward) return "The cults give their rewards.";
  if (action.verb() == Verb::collect_income) return "Income is paid.";
  std::vector<std::string> gains;
  for (rules::Seat seat = 0; seat < passage.after.seats(); ++seat) {
    const int vp = passage.after.players[seat].vp - passage.before.players[seat].vp;
    if (vp > 0) gains.push_back(fmt::format("{} {} VP", title_at(passage.after, seat), vp));
  }
  std::string source = action.verb() == Verb::score_network ? "Networks pay" : "Leftovers pay";
  if (action.verb() == Verb::score_final_tile) source = "The final tile pays";
  if (action.verb() == Verb::score_track) {
    source = fmt::format("The {} cult pays", track_word(action));
  }
  return fmt::format("{} {}.", source, gains.empty() ? "nothing" : text::list_of(gains));
}

std::string game_text(const rules::Land& land, const rules::History& history, Telling telling) {
  const std::string log = telling == Telling::every_move ? log_text(land, history) + '\n' : "";
  return log + standings_text(rules::end_of(land, history));
}

std::string check_text(const Replay& replay) {
  if (!replay.mismatch) return text::count_of(replay.rows, "row") + " replayed, with no fault.";
  const Mismatch& mismatch = *replay.mismatch;
  return fmt::format(
      "Row {}, on line {}, differs for the {}.\n  The ledger has  {}\n  The rules give  {}",
      mismatch.row, mismatch.line, rules::faction_titles[mismatch.faction], mismatch.ledger,
      mismatch.computed);
}

}  // namespace

std::string action_words(const rules::Deed& deed, const rules::Game& after) {
  const Action& action = deed.action;
  const rules::FactionRules& faction = *after.players[deed.seat].faction;
  const auto name = [&](rules::Site site) {
    return after.land->map().name_of(after.land->hex(site));
  };
  const int count = action.count();
  switch (action.verb()) {
    case Verb::build:
      return "build a dwelling on " + name(action.site());
    case Verb::dig:
      return faction.makes_volcanoes() ? "" : "buy " + text::count_of(count, "spade");
    case Verb::transform:
      return fmt::format("turn {} to {}", name(action.site()),
                         name_in_play(after.terrain[action.site()]));
    case Verb::upgrade:
      return fmt::format("upgrade {} to a {}", name(action.site()),
                         building_words[action.what<rules::Building>()]);
    case Verb::take_favour:
      return fmt::format("take a favour ({})", favour_text(action.what<rules::Favour>()));
    case Verb::take_town:
      return fmt::format("found {} ({})", count == 1 ? "a town" : text::count_of(count, "town"),
                         town_text(action.what<rules::TownTile>()));
    case Verb::step_up:
      return fmt::format("climb {} in {}", text::count_of(count, "step"), track_word(action));
    case Verb::step_back:
      if (count >= faction.volcano_price.plain && faction.makes_volcanoes() &&
          faction.spade_use == rules::SpadeUse::cult_step) {
        return fmt::format("pay {} steps in {}", count, track_word(action));
      }
      return "stop short of the top in " + track_word(action);
    case Verb::send_priest:
      return "send a priest to " + track_word(action) +
             (count == 0 ? "" : " for " + text::count_of(count, "step"));
    case Verb::use:
      return std::string(space_words[action.what<rules::Space>()]);
    case Verb::bridge:
      return fmt::format("join {} to {}", name(action.site()), name(action.far_end()));
    case Verb::connect:
      return "reach across the water at " + water_name(*after.land, action.river());
    case Verb::advance_shipping:
      return "advance shipping";
    case Verb::advance_digging:
      return "advance digging";
    case Verb::burn:
      return fmt::format("burn {} power", count);
    case Verb::convert:
      return fmt::format("trade {} for {}", resource_words(count, action.what<rules::Resource>()),
                         resource_words(action.gained(), action.converted_to()));
    case Verb::leech:
    case Verb::decline:
      return fmt::format("{} {} power from the {}",
                         action.verb() == Verb::leech ? "accept" : "refuse", count,
                         title_at(after, action.what<rules::Seat>()));
    case Verb::pass:
      if (after.round == rules::last_round) return "pass";
      return fmt::format("{}take a bonus tile ({})", after.round == 0 ? "" : "pass and ",
                         bonus_text(action.what<rules::Bonus>()));
    case Verb::waive:
      return fmt::format("give up {}", right_words[action.what<rules::Right>()]);
    case Verb::pick_colour:
      return fmt::format(
          fmt::runtime(after.round == 0 ? "start on {}" : "make {} the home terrain"),
          name_in_play(action.what<Terrain>()));
    case Verb::unlock:
      if (action == Action::keep_priest()) return "keep a priest";
      return fmt::format("give a priest to unlock {}", name_in_play(action.what<Terrain>()));
    case Verb::buy_token:
      return "pay 1 VP for a power token";
    case Verb::drop_out:
      return "drop out";
    default:
      return {};
  }
}

std::string passage_text(const rules::Passage& passage) {
  if (passage.is_automatic()) return automatic_text(passage);
  return fmt::format("{} {}.", title_at(passage.after, passage.seat()), clauses_of(passage));
}

std::string order_text(const rules::Passage& passage) {
  const std::string clauses = clauses_of(passage);
  return text::to_upper(clauses.substr(0, 1)) + clauses.substr(1);
}

std::vector<Hex> hexes_touched(const rules::Passage& passage) {
  rules::Sites sites;
  for (const auto& [seat, action] : passage.deeds) {
    const Verb verb = action.verb();
    if (verb == Verb::bridge) sites |= rules::Sites::only(action.far_end());
    if (verb == Verb::bridge || verb == Verb::build || verb == Verb::transform ||
        verb == Verb::upgrade) {
      sites |= rules::Sites::only(action.site());
    }
  }
  std::vector<Hex> hexes;
  sites.for_each([&](rules::Site site) { hexes.push_back(passage.after.land->hex(site)); });
  return hexes;
}

std::string stage_text(const rules::Game& game) {
  if (game.phase < rules::Phase::income) return "Set-up";
  if (game.phase > rules::Phase::turns) return "Final scoring";
  return fmt::format("Round {}", game.round + (game.phase == rules::Phase::income ? 1 : 0));
}

std::string log_text(const rules::Land& land, const rules::History& history) {
  std::string log;
  for (int round = 1; round <= rules::last_round; ++round) {
    const rules::ScoringTile tile = history.setup.scoring[round - 1];
    log += fmt::format("Round {} pays {}.\n", round, scoring_text(tile));
  }
  if (const auto& tile = history.setup.final_tile) {
    log += fmt::format("The final tile pays for {}.\n", final_tile_text(*tile));
  }
  log += "The bonus tiles give:\n";
  history.setup.bonuses.for_each(
      [&](rules::Bonus tile) { log += fmt::format("- {}\n", bonus_text(tile)); });

  std::string stage;
  rules::for_each_passage(land, history, [&](const rules::Passage& passage) {
    // The answers to a round's last offers still belong to it.
    if (passage.before.offers.empty() && stage != stage_text(passage.before)) {
      stage = stage_text(passage.before);
      log += fmt::format("\n{}\n", stage);
    }
    const int vp = passage.after.players[passage.seat()].vp;
    log += fmt::format("{:>7}  {}\n", passage.is_automatic() ? "" : fmt::format("{} VP", vp),
                       passage_text(passage));
  });
  return log;
}

std::string standings_text(const rules::Game& game) {
  std::vector<const rules::Player*> ranked;
  for (const rules::Player& player : game.players) ranked.push_back(&player);
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto* a, const auto* b) { return a->vp > b->vp; });
  std::vector<std::vector<std::string>> rows{
      {"Faction", "VP", "buildings", "towns", "network", "cults"}};
  for (const rules::Player* player : ranked) {
    rows.push_back({std::string(rules::faction_titles[player->faction->id]),
                    std::to_string(player->vp), std::to_string(player->buildings.count()),
                    std::to_string(player->towns),
                    std::to_string(rules::network_size(game, *player)),
                    fmt::format("{}", fmt::join(player->cults.values, "/"))});
  }
  return draw::format_table(rows);
}

std::string replay_text(const Replay& replay, Telling telling) {
  return check_text(replay) + "\n\n" + game_text(replay.land, replay.history, telling);
}

std::string table_report_text(const rules::Land& land, const rules::History& history,
                              Factions people, bots::Skill skill) {
  const rules::Game end = rules::end_of(land, history);
  std::string seats;
  for (rules::Seat seat = 0; seat < end.seats(); ++seat) {
    const bool is_person = people.has(end.players[seat].faction->id);
    seats +=
        fmt::format("{}. {}: started on {} VP, ended on {}. {}\n", seat + 1, title_at(end, seat),
                    history.setup.seats[seat].start_vp, end.players[seat].vp,
                    is_person ? "Games played before: (please fill in)"
                              : fmt::format("The {} bot", bots::skill_names[skill]));
  }
  return fmt::format(
      "A play-test report, with Hexwright {}\n\nThe map: {}\n\n{}\n"
      "Hexes that felt too strong, too weak or dull: (please fill in)\n",
      version, preview_link(land.map()), seats);
}

std::string bot_game_text(const rules::Land& land, const rules::History& history,
                          const bots::Conditions& conditions) {
  const rules::Game end = rules::end_of(land, history);
  const std::optional<rules::Seat> next = rules::next_to_decide(end);
  const std::string_view skill = bots::skill_names[conditions.skill];
  return fmt::format("{}. Seed {}, Hexwright {}.\n\n{}{}",
                     conditions.from || next
                         ? fmt::format("A game in which {} bots played on", skill)
                         : fmt::format("A game of {} {} bots", conditions.lineup.players, skill),
                     conditions.seed, version, game_text(land, history, Telling::every_move),
                     next ? fmt::format("\nThe {} decide next.\n", title_at(end, *next)) : "");
}

}  // namespace hexwright::terra

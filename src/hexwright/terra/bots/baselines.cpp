#include "hexwright/terra/bots/baselines.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "embedded/terra_baselines_txt.hpp"
#include "hexwright/core/digest.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra::bots {
namespace {

constexpr std::string_view baselines_title =
    "# hexwright-baselines 4, for the bots whose games have the digest ";

std::vector<Baseline> read_baselines() {
  std::vector<Baseline> all;
  for (const text::Line& line : text::read_lines({embedded::terra_baselines_txt})) {
    const std::vector<text::Token> words = text::split(line.text);
    const auto* network = std::find(network_names.begin(), network_names.end(), words.at(1).text);
    std::size_t column = 2;
    const auto next_number = [&] {
      return text::parse_integer(words.at(column++).text).value_or(0);
    };
    Conditions conditions;
    conditions.network = all_networks.at(network - network_names.begin());
    conditions.lineup.players = static_cast<int>(next_number());
    conditions.lineup.fire_and_ice = {next_number() != 0, next_number() != 0};
    const std::string name(words[0].text);
    const rules::Land land(read_map({name}));
    Baseline each{name, conditions, land};
    for (std::int64_t* number : each.outcomes.brief_numbers()) *number = next_number();
    all.push_back(std::move(each));
  }
  return all;
}

}  // namespace

const std::vector<Baseline>& baselines() {
  static const std::vector<Baseline> all = read_baselines();
  return all;
}

std::vector<const Baseline*> baselines_for(const Conditions& conditions) {
  std::vector<const Baseline*> found;
  if (conditions.skill != Skill::fast) return found;
  for (const Baseline& each : baselines()) {
    if (conditions.lineup.has_table_of(each.conditions.lineup) &&
        each.conditions.network == conditions.network) {
      found.push_back(&each);
    }
  }
  return found;
}

const Margins* stored_margins(const Map& map, const Conditions& conditions) {
  for (const Baseline* each : baselines_for(conditions)) {
    if (each->land.map() == map) return &each->outcomes.margins;
  }
  return nullptr;
}

const Strengths& usual_strengths(const Lineup& lineup, NetworkId network) {
  const auto fit = [](bool new_factions) {
    PerNetwork<Strengths> all;
    const Lineup usual{.fire_and_ice = {.factions = new_factions}};
    for (const NetworkId id : all_networks) {
      all[id] = fit_strengths(*stored_margins(original_map(), {.lineup = usual, .network = id}),
                              usual.players);
    }
    return all;
  };
  static const std::array strengths{fit(false), fit(true)};
  return strengths[lineup.has_new_factions() ? 1 : 0][network];
}

Liveliness dullest_of(const std::vector<const Baseline*>& maps) {
  Liveliness least = maps.front()->liveliness();
  double loneliest = least.power_taken;
  for (const Baseline* map : maps) {
    const Liveliness its = map->liveliness();
    least.power_taken = std::min(least.power_taken, its.power_taken);
    least.towns = std::min(least.towns, its.towns);
    least.start_variety = std::min(least.start_variety, its.start_variety);
    for (const double power : its.power_by_colour) loneliest = std::min(loneliest, power);
  }
  least.power_by_colour.values.fill(loneliest);
  return least;
}

const Map& original_map() {
  static const Map original = read_map({"original"});
  return original;
}

std::string played_digest() {
  const rules::Land land(original_map());
  std::string games;
  for (int players = rules::min_players; players <= rules::max_players; ++players) {
    const bool is_odd = players % 2 == 1;
    games += to_commands(
        land, play_game(land, {.lineup = {.players = players, .fire_and_ice = {is_odd, is_odd}}}));
  }
  for (const NetworkId id : all_networks) {
    games += to_commands(land, play_game(land, {.lineup = {.players = 2}, .network = id}));
  }
  return digest_of(games);
}

std::string_view stored_digest() {
  const std::string_view rest = embedded::terra_baselines_txt.substr(baselines_title.size());
  return rest.substr(0, rest.find('\n'));
}

std::string write_baselines(const std::vector<Baseline>& all) {
  std::string text = fmt::format(
      "{}{}\n# A line has a map, a network, the players, and whether Fire & Ice's factions and "
      "final "
      "scoring are on. Then come the numbers of bots::Outcomes, with margins in parts of {}.\n",
      baselines_title, played_digest(), totals_unit);
  for (Baseline each : all) {
    const Lineup& lineup = each.conditions.lineup;
    text +=
        fmt::format("{} {} {} {:d} {:d} {}\n", each.name, network_names[each.conditions.network],
                    lineup.players, lineup.fire_and_ice.factions, lineup.fire_and_ice.scoring,
                    fmt::join(values_of(each.outcomes.brief_numbers()), " "));
  }
  return text;
}

}  // namespace hexwright::terra::bots

#include "hexwright/terra/bots/baselines.hpp"

#include <fmt/format.h>

#include <array>

#include "embedded/terra_baselines_txt.hpp"
#include "hexwright/core/digest.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra::bots {
namespace {

constexpr std::string_view baselines_title =
    "# hexwright-baselines 3, for the bot whose games have the digest ";

std::vector<Baseline> read_baselines() {
  std::vector<Baseline> all;
  for (const text::Line& line : text::read_lines({embedded::terra_baselines_txt})) {
    const std::vector<text::Token> words = text::split(line.text);
    std::size_t column = 1;
    const auto next_number = [&] {
      return text::parse_integer(words.at(column++).text).value_or(0);
    };
    Baseline& each = all.emplace_back(Baseline{
        std::string(words[0].text), read_map({words[0].text}), static_cast<int>(next_number())});
    each.fire_and_ice = {next_number() != 0, next_number() != 0};
    std::vector<std::int64_t*> numbers;
    each.margins.list_numbers(numbers);
    for (std::int64_t* number : numbers) *number = next_number();
  }
  return all;
}

}  // namespace

const std::vector<Baseline>& baselines() {
  static const std::vector<Baseline> all = read_baselines();
  return all;
}

const Margins* stored_margins(const Map& map, const Conditions& conditions) {
  if (conditions.skill != Skill::fast || !conditions.lineup.is_random()) return nullptr;
  for (const Baseline& each : baselines()) {
    if (each.players == conditions.lineup.players &&
        each.fire_and_ice == conditions.lineup.fire_and_ice && each.map == map) {
      return &each.margins;
    }
  }
  return nullptr;
}

const Strengths& usual_strengths(const Lineup& lineup) {
  const auto fit = [](bool new_factions) {
    const Lineup usual{.fire_and_ice = {.factions = new_factions}};
    return fit_strengths(*stored_margins(original_map(), {usual}), usual.players);
  };
  static const std::array strengths{fit(false), fit(true)};
  return strengths[lineup.has_new_factions() ? 1 : 0];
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
  return digest_of(games);
}

std::string_view stored_digest() {
  const std::string_view rest = embedded::terra_baselines_txt.substr(baselines_title.size());
  return rest.substr(0, rest.find('\n'));
}

std::string write_baselines(const std::vector<Baseline>& all) {
  std::string text = fmt::format(
      "{}{}\n# A line has a map, its players, and whether Fire & Ice's factions and final scoring "
      "are on; for each faction its games, the sum of its margins in parts of {} and of their "
      "squares; and for each pair of factions their meetings.\n",
      baselines_title, played_digest(), totals_unit);
  for (Baseline each : all) {
    text += fmt::format("{} {} {:d} {:d}", each.name, each.players, each.fire_and_ice.factions,
                        each.fire_and_ice.scoring);
    std::vector<std::int64_t*> numbers;
    each.margins.list_numbers(numbers);
    for (const std::int64_t* number : numbers) text += fmt::format(" {}", *number);
    text += '\n';
  }
  return text;
}

}  // namespace hexwright::terra::bots

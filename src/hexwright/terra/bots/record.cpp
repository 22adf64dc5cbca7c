#include "hexwright/terra/bots/record.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "hexwright/core/digest.hpp"
#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/write_game.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra::bots {
namespace {

/// The numbers are in it too, so that a line that was cut or changed is never half believed.
std::string seal_of(const rules::Land& land, const Conditions& conditions,
                    std::string_view numbers) {
  const Lineup& lineup = conditions.lineup;
  std::string factions;
  const auto name = [&](rules::FactionId id) { factions += rules::faction_ids[id]; };
  for (const rules::FactionId id : lineup.factions) name(id);
  factions += ' ';
  if (!lineup.has_random_factions()) lineup.group.for_each(name);
  std::string tiles = fmt::format("{} {} {}", lineup.fire_and_ice.factions,
                                  lineup.fire_and_ice.scoring, lineup.bonuses.bits());
  if (lineup.scoring) {
    for (const rules::ScoringTile tile : *lineup.scoring) tiles += code_of(tile);
  }
  tiles += network_names[conditions.network];
  if (conditions.from) tiles += to_commands(land, *conditions.from);
  return digest_of(fmt::format("{} {} {} {} {} {} {} {}", stored_digest(), preview_link(land.map()),
                               skill_names[conditions.skill], lineup.players, factions, tiles,
                               fmt::join(lineup.start_vp.values, ","), numbers));
}

Lineup lineup_of(const AtlasMap& map) {
  return {.players = map.players, .fire_and_ice = {map.fire_and_ice, map.fire_and_ice}};
}

std::vector<Record> read_shipped_records() {
  std::vector<Record> records;
  for (const AtlasMap& each : atlas()) {
    const rules::Land land(read_map({each.rows}));
    const Conditions conditions{
        .lineup = lineup_of(each), .seed = each.seed, .network = NetworkId::held_out};
    if (auto record = read_record(each.record, land, conditions)) {
      records.push_back(std::move(*record));
    }
  }
  return records;
}

}  // namespace

void Record::play_on(int games, const search::Observer& observer) {
  const auto total = static_cast<std::uint64_t>(games);
  for (std::uint64_t done = 0; done < total && (!observer || observer({done, total})); ++done) {
    totals += playtest(land, conditions, next_deal++, 1);
  }
}

std::string write_record(Record record) {
  std::string numbers = std::to_string(record.next_deal);
  for (const std::int64_t* number : record.totals.numbers()) numbers += fmt::format(" {}", *number);
  return seal_of(record.land, record.conditions, numbers) + ' ' + numbers;
}

std::optional<Record> read_record(std::string_view line, const rules::Land& land,
                                  const Conditions& conditions) {
  const std::size_t gap = line.find(' ');
  const std::string_view numbers = line.substr(gap + 1);
  if (line.substr(0, gap) != seal_of(land, conditions, numbers)) return std::nullopt;

  Record record{land, conditions};
  std::vector<std::int64_t*> places = record.totals.numbers();
  places.insert(places.begin(), &record.next_deal);
  std::vector<std::int64_t> values;
  for (const text::Token& word : text::split(numbers, " ")) {
    values.push_back(text::parse_integer(word.text).value_or(0));
  }
  const bool is_sound = fill_numbers(places, values) &&
                        record.totals.is_plausible(conditions.lineup.players) &&
                        record.next_deal >= record.totals.games() && record.next_deal <= most_games;
  return is_sound ? std::optional(std::move(record)) : std::nullopt;
}

const std::vector<Record>& shipped_records() {
  static const std::vector<Record> records = read_shipped_records();
  return records;
}

Lineup table_meant_for(const Map& map) {
  const auto is_it = [rows = letter_rows(map)](const AtlasMap& each) {
    return text::join(rows, "\n") == each.rows;
  };
  const auto found = std::find_if(atlas().begin(), atlas().end(), is_it);
  return found == atlas().end() ? Lineup() : lineup_of(*found);
}

const Record* shipped_record(const Map& map) {
  for (const Record& record : shipped_records()) {
    if (record.land.map() == map) return &record;
  }
  return nullptr;
}

}  // namespace hexwright::terra::bots

// Bots play a map many times. A play-test is a pure function of the map, its conditions and a range
// of games, and the totals of ranges add up to the same numbers however the games were split.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hexwright/search/statistics.hpp"
#include "hexwright/terra/bots/bot.hpp"
#include "hexwright/terra/bots/liveliness.hpp"
#include "hexwright/terra/bots/table.hpp"
#include "hexwright/terra/rules/history.hpp"

namespace hexwright::terra::bots {

struct Conditions {
  Lineup lineup;
  Skill skill = Skill::fast;
  std::uint64_t seed = 1;
  /// A game to go on from, in place of new deals. The line-up is its own.
  std::optional<rules::History> from;
  NetworkId network = NetworkId::main;

  [[nodiscard]] bool is_under_way() const { return from && !from->deeds.empty(); }

  /// Those of the original map's spread at this table. For the fast bot that is always the main
  /// network's, which is stored for more tables.
  [[nodiscard]] Conditions for_the_original() const {
    return {lineup, skill, seed, from, skill == Skill::fast ? NetworkId::main : network};
  }
};

/// Game `index` of a play-test, until it ends or one of the `people` must decide. Throws InputError
/// if the line-up cannot play the map.
rules::History play_game(const rules::Land& land, const Conditions& conditions,
                         std::int64_t index = 0, Factions people = {});

/// The most games in a play-test. Their sums of squares stay well within 64 bits.
inline constexpr std::int64_t most_games = 100'000'000;

struct Results {
  search::Moments margin;  ///< VP above the table's mean.
  search::Moments wins;    ///< With ties split.

  Results& operator+=(const Results& other) {
    margin += other.margin;
    wins += other.wins;
    return *this;
  }
  friend bool operator==(const Results&, const Results&) = default;
};

/// The games on the original map that a play-test is measured by, where no stored ones will do.
struct Controls {
  Margins same_table;   ///< The same deals, for the original's spread with this line-up.
  Margins usual_table;  ///< Four random factions, for this bot's own error about each.

  void list_numbers(std::vector<std::int64_t*>& all) {
    same_table.list_numbers(all);
    usual_table.list_numbers(all);
  }
  [[nodiscard]] bool fit_tables_of(int players) const {
    return same_table.fit_tables_of(players) && usual_table.fit_tables_of(Lineup::usual_players);
  }
  friend bool operator==(const Controls&, const Controls&) = default;
};

/// As much of some games as a search or a stored baseline needs.
struct Outcomes {
  explicit Outcomes(const rules::Land& land) : activity(land) {}

  Margins margins;
  Activity activity;

  /// Every number, in a fixed order.
  [[nodiscard]] std::vector<std::int64_t*> brief_numbers();
  /// Whether at most so many games could have given them.
  [[nodiscard]] bool is_plausible(int players, std::int64_t most);

  friend bool operator==(const Outcomes&, const Outcomes&) = default;
};

struct SiteTotals {
  std::int64_t built = 0;      ///< Games that end with a building on it.
  std::int64_t contested = 0;  ///< Games in which it is taken while a rival could have had it.
  Results first_dwelling;      ///< Of those who started on it.

  friend bool operator==(const SiteTotals&, const SiteTotals&) = default;
};

struct Totals : Outcomes {
  explicit Totals(const rules::Land& land) : Outcomes(land), sites(land.size()) {}

  search::Moments table_vp;  ///< The table's mean, in each game.
  rules::PerFaction<Results> factions;
  std::array<Results, rules::max_players> seats{};
  std::vector<SiteTotals> sites;
  /// The sum of a faction's margins in its games with each rival, as if all had started level.
  rules::PerFaction<rules::PerFaction<std::int64_t>> margins_beside;
  Controls controls;

  [[nodiscard]] std::int64_t games() const { return table_vp.count; }

  /// Every number, in a fixed order: for storing, sending and adding.
  [[nodiscard]] std::vector<std::int64_t*> numbers();
  /// Whether the numbers are within what so many games could give.
  [[nodiscard]] bool is_plausible(int players);
  /// Both are of one map.
  Totals& operator+=(Totals other);
  friend bool operator==(const Totals&, const Totals&) = default;
};

std::vector<std::int64_t> values_of(const std::vector<std::int64_t*>& places);

/// False if there are not as many values as places.
[[nodiscard]] bool fill_numbers(const std::vector<std::int64_t*>& places,
                                const std::vector<std::int64_t>& values);

/// Plays games `first` to `first + count - 1`. Throws InputError as `play_game` does.
Totals playtest(const rules::Land& land, const Conditions& conditions, std::int64_t first,
                std::int64_t count);

// The two halves of one game of a play-test, for those who play many maps and want less of each.
// The line-up has been checked.
void play_for_outcomes(const rules::Land& land, const Conditions& conditions, std::int64_t index,
                       Outcomes& outcomes);
void play_for_margins(const rules::Land& land, const Conditions& conditions, std::int64_t index,
                      Margins& margins);
void play_controls(const Conditions& conditions, std::int64_t index, Controls& controls);

}  // namespace hexwright::terra::bots

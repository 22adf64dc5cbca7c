#include "hexwright/terra/show/fairness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/design/fair.hpp"
#include "hexwright/terra/show/report.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

constexpr std::string_view official_source =
    "The starting VP come from the official table of 2017.";

/// Such as "the Fakirs (+1.2 VP) and the Auren (+0.9 VP)": the three that go farthest past `least`,
/// which is negative for losses.
std::string those_past(const FactionVp& vp, double least) {
  constexpr std::size_t most_named = 3;
  auto order = rules::all_factions;
  std::stable_sort(order.begin(), order.end(), [&](rules::FactionId a, rules::FactionId b) {
    return vp[a] / least > vp[b] / least;
  });
  std::vector<std::string> names;
  for (const rules::FactionId id : order) {
    if (vp[id] / least < 1 || names.size() == most_named) break;
    names.push_back(fmt::format("the {} ({:+.1f} VP)", rules::faction_titles[id], vp[id]));
  }
  return text::list_of(names);
}

std::string who_gains(const FactionVp& vp, double least, std::string_view helps,
                      std::string_view hurts) {
  const std::string gainers = those_past(vp, least);
  const std::string losers = those_past(vp, -least);
  return (gainers.empty() ? "" : fmt::format("{} {}. ", helps, gainers)) +
         (losers.empty() ? "" : fmt::format("{} {}. ", hurts, losers));
}

/// The faction whose shift is furthest above 0, or with a `sign` of -1 below it, beyond doubt.
std::optional<rules::FactionId> most_shifted(const bots::Handicaps& handicaps, int sign) {
  // The most extreme of 14 figures is often two errors out by chance, and seldom three.
  constexpr double telling_errors = 3;
  std::optional<rules::FactionId> extreme;
  double furthest = 0.5;
  for (const rules::FactionId id : rules::all_factions) {
    const search::Estimate vp = handicaps.factions[id].value_or(bots::Handicap{}).shift;
    const double size = sign * vp.mean;
    if (!vp.standard_error || size <= furthest || size < telling_errors * *vp.standard_error) {
      continue;
    }
    furthest = size;
    extreme = id;
  }
  return extreme;
}

std::string describe_played_shifts(const Fairness& fairness) {
  const FactionVp shifts = fairness.handicaps.shifts();
  std::vector<std::string> clauses;
  for (const int sign : {1, -1}) {
    const auto id = most_shifted(fairness.handicaps, sign);
    if (!id) continue;
    clauses.push_back(fmt::format(
        fmt::runtime(clauses.empty() ? "{} {} about {} VP here" : "{} {} {}"),
        rules::faction_titles[*id], sign > 0 ? "gain" : "lose", std::lround(sign * shifts[*id])));
  }
  const std::string_view yardstick = fairness.lineup.is_usual()
                                         ? "the original map"
                                         : "the original map with four random factions";
  return clauses.empty()
             ? fmt::format("These games show no faction clearly better or worse off than on {}.",
                           yardstick)
             : fmt::format("Compared with {}, {}.", yardstick, text::join(clauses, "; "));
}

bool is_yardstick(const Fairness& fairness) {
  return fairness.is_original && fairness.lineup.is_usual();
}

std::string show_spread_of(const search::Estimate& spread, bool is_estimate) {
  if (is_estimate || !spread.standard_error) return fmt::format("about {:.1f}", spread.mean);
  constexpr double least_shown = 0.05;
  const double error = *spread.standard_error;
  return error < least_shown ? fmt::format("{:.1f}", spread.mean)
                             : fmt::format("{:.1f} ± {:.1f}", spread.mean, error);
}

std::string describe_players(const bots::Lineup& lineup) {
  if (lineup.has_random_factions()) {
    return fmt::format("{} players with random factions", lineup.players);
  }
  std::vector<std::string> names;
  const auto name = [&](rules::FactionId id) { names.emplace_back(rules::faction_titles[id]); };
  std::for_each(lineup.factions.begin(), lineup.factions.end(), name);
  if (lineup.factions.empty()) lineup.group.for_each(name);
  const auto named = static_cast<int>(names.size());
  const std::string_view link = lineup.possible().count() > named ? "that include"
                                : named > lineup.players          ? "drawn from"
                                                                  : "with";
  return fmt::format("{} players {} the {}", lineup.players, link, text::list_of(names));
}

std::string source_of(const Fairness& fairness) {
  if (is_yardstick(fairness)) return std::string(official_source);
  const std::string table = describe_table(fairness.lineup);
  if (fairness.is_estimate()) {
    return fmt::format("{} an estimate for {}, and from no games on this map. {}",
                       start_vp_source_opening, table, estimate_caution(fairness));
  }
  const std::string_view independent = fairness.network == bots::NetworkId::held_out
                                           ? " Those bots take no part in making maps."
                                           : "";
  return fmt::format("{} {} of {} bots on this map, as {}.{} No people have tested them.",
                     start_vp_source_opening, text::count_of(fairness.games, "game"),
                     bots::skill_names[fairness.skill], table, independent);
}

}  // namespace

std::string verdict_on(const Fairness& fairness) {
  if (fairness.is_under_way) {
    return "The game is under way, so this shows who is ahead, and not how fair the map is";
  }
  const std::string needs = fairness.is_estimate() ? "Probably needs" : "Needs";
  switch (fairness.rank()) {
    case Rank::fairer:
      return needs + " smaller handicaps than the original";
    case Rank::similar:
      return needs + " about the same handicaps as the original";
    case Rank::less_fair:
      return needs + " larger handicaps than the original";
    case Rank::unknown:
      return fmt::format("It takes {} to tell whether it needs smaller handicaps than the original",
                         fairness.is_estimate() ? "a play-test" : "more games");
    case Rank::original:
      break;
  }
  return "The original map, whose handicaps others are measured against";
}

std::string show_spread(const Fairness& fairness) {
  return show_spread_of(fairness.handicaps.spread, fairness.is_estimate());
}

std::string describe_spread(const Fairness& fairness) {
  const bool estimated = fairness.is_estimate() &&
                         bots::stored_margins(bots::original_map(), {fairness.lineup}) == nullptr;
  const std::string original =
      fairness.is_original
          ? ""
          : ", against the original's " + show_spread_of(fairness.original_spread, estimated) + ',';
  return fmt::format(
      "Its spread is {}{} for {}. A spread is how far a typical faction's starting VP lie from the "
      "mean.",
      show_spread(fairness), original, describe_table(fairness.lineup));
}

std::string describe_table(const bots::Lineup& lineup) {
  const auto [factions, scoring] = lineup.fire_and_ice;
  std::string words = describe_players(lineup);
  if (factions || scoring) {
    words += factions && scoring ? ", with Fire & Ice"
             : factions          ? ", with Fire & Ice's factions"
                                 : ", with Fire & Ice's final scoring";
  }
  return words + (lineup.scoring || lineup.bonuses.any() ? ", on the tiles given" : "");
}

SourcedVp start_vp_of(const Fairness& fairness) {
  SourcedVp table{.source = source_of(fairness), .players = fairness.lineup.players};
  for (const rules::FactionId id : rules::all_factions) {
    if (const auto& handicap = fairness.handicaps.factions[id]) table.vp[id] = handicap->start_vp;
  }
  return table;
}

std::string describe_shifts(const Fairness& fairness) {
  if (is_yardstick(fairness) || fairness.is_under_way) return "";
  if (!fairness.is_estimate()) return describe_played_shifts(fairness);
  return std::string(
      text::trim(who_gains(fairness.handicaps.shifts(), std::max(1.0, fairness.typical_error),
                           "It should help", "It should hurt")));
}

std::string estimate_caution(const Fairness& estimate) {
  return fmt::format("The estimate is of bots' play, and is typically {:.1f} VP off for a faction.",
                     estimate.typical_error);
}

std::string describe_no_estimate(const Map& map) {
  const int land = map.board.hexes() - map.counts()[Terrain::water];
  return land > rules::max_sites
             ? fmt::format(
                   "the map is too large to estimate its fairness, with {} hexes of land where "
                   "bots play on {} at most",
                   land, rules::max_sites)
             : "the map has too few hexes of some colour to estimate its fairness";
}

std::string describe_given(const GivenVp& vp) {
  const auto is_official = [&](rules::FactionId id) {
    return vp[id] == rules::start_vp_of_2017()[id] || (!vp[id] && !is_of_base_game(id));
  };
  if (std::all_of(rules::all_factions.begin(), rules::all_factions.end(), is_official)) {
    return std::string(official_source);
  }
  const bool lacks_some = std::any_of(rules::base_factions.begin(), rules::base_factions.end(),
                                      [&](auto id) { return !vp[id]; });
  return fmt::format("{} a table that was given with the map.{}", start_vp_source_opening,
                     lacks_some ? " It names no other faction." : "");
}

std::string describe_play_effect(const PlayEffect& effect) {
  constexpr double worth_naming = 0.3;
  return who_gains(effect.change(), worth_naming, "Helps", "Hurts") +
         fmt::format("The estimated spread goes from {:.2f} to {:.2f}.", effect.spread_before,
                     effect.spread_after);
}

std::string describe_yielded(const Review& review) {
  std::vector<std::string> names;
  for (const Measure measure : review.missed) {
    if (yields_to_play(review.standard, measure)) names.emplace_back(info(measure).title);
  }
  if (names.empty()) return "";
  return fmt::format(
      "Fair play needs uneven ground, so {} on colours and factions gave way to it: {}.",
      text::count_of(std::ssize(names), "limit"), text::list_of(names));
}

std::string fairness_text(const Fairness& fairness) {
  return paragraph(fmt::format("{}. {} {}", verdict_on(fairness), describe_spread(fairness),
                               describe_shifts(fairness)));
}

std::string start_vp_text(const SourcedVp& table) {
  std::vector<std::vector<std::string>> rows;
  for (const Terrain colour : terrains_in_play) {
    std::vector<std::string> row{std::string(rules::home_name(colour))};
    for (const rules::FactionId id : rules::all_factions) {
      const std::optional<int>& vp = table.vp[id];
      if (!vp || rules::rulebook().factions[id].home != colour) continue;
      row.insert(row.end(), {std::string(rules::faction_titles[id]), std::to_string(*vp)});
    }
    if (row.size() > 1) rows.push_back(std::move(row));
  }
  return fmt::format("{}\n{}\n{}", start_vp_heading, draw::format_table(rows, "llrlr"),
                     paragraph(table.source));
}

std::string start_vp_line(const SourcedVp& table) {
  std::vector<std::string> items;
  for (const rules::FactionId id : rules::all_factions) {
    if (const auto vp = table.vp[id]) {
      items.push_back(fmt::format("{} {}", rules::faction_titles[id], *vp));
    }
  }
  return fmt::format("{}: {}.", start_vp_heading, text::join(items, ", "));
}

}  // namespace hexwright::terra

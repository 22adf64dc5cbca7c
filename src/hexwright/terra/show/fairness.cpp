#include "hexwright/terra/show/fairness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hexwright/draw/terminal.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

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

}  // namespace

rules::StartVp start_vp_for(const FactionVp& shifts) {
  rules::StartVp vp;
  for (const rules::FactionId id : rules::all_factions) {
    vp[id] = std::clamp(static_cast<int>(std::lround(handicap_of(id, shifts[id]))), 0,
                        rules::most_start_vp);
  }
  return vp;
}

std::string describe_estimate(const FactionVp& shifts) {
  if (shifts == FactionVp{}) {
    return fmt::format(
        "Other maps are measured against this one. Its official starting VP have a spread of "
        "{:.1f}, and lower is fairer.",
        spread_of({}));
  }
  return who_gains(shifts, fitted_model().error, "Against the original map, it should help",
                   "It should hurt") +
         fmt::format(
             "Fair starting VP would have a spread of about {:.1f}; on the original it is {:.1f}, "
             "and lower is fairer.",
             spread_of(shifts), spread_of({}));
}

std::string estimate_caution(const Board& board) {
  return is_fitted_size(board)
             ? fmt::format(
                   "This estimates the play of four bots, and is typically {:.1f} VP off for a "
                   "faction.",
                   fitted_model().error)
             : "This estimates the play of four bots, and its error is known only for 13x9 boards.";
}

std::string describe_play_effect(const PlayEffect& effect) {
  constexpr double worth_naming = 0.3;
  return who_gains(effect.change(), worth_naming, "Helps", "Hurts") +
         fmt::format("The spread goes from {:.2f} to {:.2f}.", effect.spread_before,
                     effect.spread_after);
}

std::string describe_yielded(const Review& review) {
  std::vector<std::string> names;
  for (const Measure measure : review.missed) {
    if (section_of(measure) >= Section::colour) names.emplace_back(info(measure).title);
  }
  if (names.empty()) return "";
  return fmt::format(
      "Fair play needs uneven ground, so {} on colours and factions gave way to it: {}.",
      text::count_of(std::ssize(names), "limit"), text::list_of(names));
}

std::string start_vp_text(const rules::StartVp& vp) {
  PerColour<std::vector<std::string>> rows;
  for (const rules::FactionId id : rules::all_factions) {
    const Terrain home = rules::rulebook().factions[id].home;
    if (rows[home].empty()) rows[home].emplace_back(terrain_names[home]);
    rows[home].insert(rows[home].end(),
                      {std::string(rules::faction_titles[id]), std::to_string(vp[id])});
  }
  return "Starting VP\n" + draw::format_table({rows.begin(), rows.end()}, "llrlr");
}

}  // namespace hexwright::terra

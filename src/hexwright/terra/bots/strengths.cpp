#include "hexwright/terra/bots/strengths.hpp"

#include <algorithm>
#include <numeric>

namespace hexwright::terra::bots {
namespace {

using rules::all_factions;
using rules::FactionId;

std::size_t place_of_pair(FactionId a, FactionId b) {
  const auto later = static_cast<std::size_t>(std::max(a, b));
  return later * (later - 1) / 2 + static_cast<std::size_t>(std::min(a, b));
}

/// For each faction, the first of those that a chain of games joins it to.
rules::PerFaction<FactionId> components_of(const Margins& margins) {
  rules::PerFaction<FactionId> component{all_factions};
  for (const FactionId a : all_factions) {
    for (const FactionId b : all_factions) {
      if (a == b || margins.meetings_of(a, b) == 0) continue;
      const FactionId first = std::min(component[a], component[b]);
      const FactionId second = std::max(component[a], component[b]);
      std::replace(component.values.begin(), component.values.end(), second, first);
    }
  }
  return component;
}

/// Of a positive definite matrix. A library's vector code would add in another order on each
/// platform, and the answers' bytes must be the same on all.
Covariance inverse_of(Covariance matrix) {
  for (const FactionId pivot : all_factions) {
    // Clang 14 miscompiles the usual form, which works in place, for WebAssembly's vectors.
    const Covariance before = matrix;
    const auto entry = [&](FactionId row, FactionId column) {
      return column != pivot ? before[row][column] : row == pivot ? 1.0 : 0.0;
    };
    const double scale = 1 / before[pivot][pivot];
    for (const FactionId row : all_factions) {
      for (const FactionId id : all_factions) {
        const double scaled = entry(pivot, id) * scale;
        matrix[row][id] = row == pivot ? scaled : entry(row, id) - before[row][pivot] * scaled;
      }
    }
  }
  return matrix;
}

double dot_product(const FactionVp& a, const FactionVp& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The variance of one player's VP in one game. A handful of games can agree by chance, so the
/// usual variance counts for a few more.
double variance_of_a_game(double residual_squares, double degrees_of_freedom) {
  constexpr double usual_deviation = 13;  // As the fast bots have it on the original map.
  constexpr double usual_weight = 4;
  return (std::max(0.0, residual_squares) + usual_weight * usual_deviation * usual_deviation) /
         (std::max(0.0, degrees_of_freedom) + usual_weight);
}

}  // namespace

search::Estimate in_vp(const search::Moments& moments) {
  search::Estimate estimate = moments.estimate();
  estimate.mean /= totals_unit;
  if (estimate.standard_error) *estimate.standard_error /= totals_unit;
  return estimate;
}

void Margins::add_game(const std::vector<Score>& table) {
  int total = 0;
  for (const Score& score : table) total += score.vp_gained * totals_unit;
  for (const Score& score : table) {
    factions[score.faction].add(score.vp_gained * totals_unit - total / std::ssize(table));
    for (const Score& rival : table) {
      if (rival.faction < score.faction) ++meetings[place_of_pair(rival.faction, score.faction)];
    }
  }
}

std::int64_t Margins::meetings_of(FactionId a, FactionId b) const {
  return meetings[place_of_pair(a, b)];
}

std::int64_t Margins::games(int players) const {
  std::int64_t seats = 0;
  for (const search::Moments& faction : factions) seats += faction.count;
  return seats / players;
}

bool Margins::fit_tables_of(int players) const {
  return *std::min_element(meetings.begin(), meetings.end()) >= 0 &&
         std::all_of(all_factions.begin(), all_factions.end(), [&](FactionId id) {
           std::int64_t rivals = 0;
           for (const FactionId rival : all_factions) {
             if (rival != id) rivals += meetings_of(id, rival);
           }
           return rivals == factions[id].count * (players - 1);
         });
}

void Margins::list_numbers(std::vector<std::int64_t*>& all) {
  for (search::Moments& each : factions.values) {
    all.insert(all.end(), {&each.count, &each.sum, &each.squares});
  }
  for (std::int64_t& each : meetings) all.push_back(&each);
}

Strengths fit_strengths(const Margins& margins, int players, const FactionVp& otherwise) {
  const rules::PerFaction<FactionId> component = components_of(margins);
  Strengths strengths;
  Covariance normal;  // The normal equations' matrix, which is the Laplacian of the meetings.
  FactionVp sums;
  FactionVp unexplained;
  double squares = 0;
  int components = 0;
  for (const FactionId id : all_factions) {
    for (const FactionId rival : all_factions) {
      if (rival == id) continue;
      normal[id][rival] = -static_cast<double>(margins.meetings_of(id, rival)) / players;
      normal[id][id] -= normal[id][rival];
    }
    const search::Moments& own = margins.factions[id];
    sums[id] = static_cast<double>(own.sum) / totals_unit;
    squares += static_cast<double>(own.squares) / (totals_unit * totals_unit);
    unexplained[id] = sums[id] - dot_product(normal[id], otherwise);
    // Games leave each component's mean free. This holds it to that of `otherwise`.
    for (const FactionId other : all_factions) {
      if (component[other] == component[id]) normal[id][other] += 1;
    }
    if (own.count == 0) continue;
    strengths.played.add(id);
    if (component[id] == id) ++components;
  }

  Covariance inverse = inverse_of(normal);
  for (const FactionId id : all_factions) {
    strengths.vp[id] = otherwise[id] + dot_product(inverse[id], unexplained);
  }
  const std::int64_t games = margins.games(players);
  if (components != 1 || games < 2) return strengths;
  const double variance = variance_of_a_game(
      squares - dot_product(strengths.vp, sums),
      static_cast<double>(games * (players - 1) - (strengths.played.count() - 1)));
  for (FactionVp& row : inverse.values) {
    for (double& entry : row.values) entry *= variance;
  }
  strengths.covariance = inverse;
  return strengths;
}

}  // namespace hexwright::terra::bots

#include "terra_shifts/fit.hpp"

#include <fmt/format.h>

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "hexwright/terra/bots/baselines.hpp"

namespace hexwright::terra::fitting {
namespace {

using rules::base_factions;
using rules::FactionId;
using Vector = Eigen::VectorXd;

constexpr int folds = 5;

// The unknowns: each faction's mean strength, the shared weights, then each faction's own.
constexpr int shared_start = rules::base_faction_count;
constexpr int unknowns =
    shared_start + static_cast<int>(trait_count) * (1 + rules::base_faction_count);

int shared_place(Trait trait) { return shared_start + static_cast<int>(trait); }
int own_place(FactionId id, Trait trait) {
  return shared_place(trait) + static_cast<int>(trait_count) * (1 + rules::index_of(id));
}

/// How much of `rival`'s strength is in `faction`'s margin, on average, at a table of four.
double share_in_margin(FactionId faction, FactionId rival) {
  constexpr double rivals_share = 3.0 / 4;
  if (faction == rival) return rivals_share;
  const auto& factions = rules::rulebook().factions;
  return factions[faction].home == factions[rival].home
             ? 0
             : -rivals_share / (rules::base_faction_count - 2);
}

/// The mean eigenvalue of those shares: what an error in strengths comes to in margins.
constexpr double margin_per_strength = 21.0 / 26;

double margin_of(FactionId faction, const FactionVp& strengths) {
  double margin = 0;
  for (const FactionId id : base_factions) margin += share_in_margin(faction, id) * strengths[id];
  return margin;
}

/// Makes each trait's mean 0 and its deviation 1.
struct Standardiser {
  Traits mean;
  Traits deviation;

  explicit Standardiser(const std::vector<PerColour<Traits>>& maps) {
    const auto count = static_cast<double>(maps.size() * colour_count);
    for (const Trait trait : all_traits) {
      double squares = 0;
      for (const PerColour<Traits>& map : maps) {
        for (const Traits& traits : map) {
          mean[trait] += traits[trait] / count;
          squares += traits[trait] * traits[trait] / count;
        }
      }
      deviation[trait] = std::sqrt(std::max(squares - mean[trait] * mean[trait], 1e-6));
    }
  }

  /// What each unknown is multiplied by in the faction's margin.
  [[nodiscard]] Vector row(const PerColour<Traits>& map, FactionId faction) const {
    Vector row = Vector::Zero(unknowns);
    for (const FactionId id : base_factions) {
      const double share = share_in_margin(faction, id);
      row[rules::index_of(id)] = share;
      const Traits& traits = map[rules::rulebook().factions[id].home];
      for (const Trait trait : all_traits) {
        row[own_place(id, trait)] = share * (traits[trait] - mean[trait]) / deviation[trait];
        row[shared_place(trait)] += row[own_place(id, trait)];
      }
    }
    return row;
  }

  /// One whose shifts are strengths.
  [[nodiscard]] ShiftModel model(const Vector& solution) const {
    ShiftModel model;
    for (const FactionId id : base_factions) {
      for (const Trait trait : all_traits) {
        model.weights[id][trait] =
            (solution[shared_place(trait)] + solution[own_place(id, trait)]) / deviation[trait];
      }
    }
    PerColour<Traits> usual;
    usual.values.fill(mean);
    const FactionVp at_mean = model.shifts(usual);
    for (const FactionId id : base_factions) {
      model.base[id] = solution[rules::index_of(id)] - at_mean[id];
    }
    return model;
  }
};

/// The normal equations. Only the lower triangle is kept.
struct Equations {
  Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(unknowns, unknowns);
  Vector right = Vector::Zero(unknowns);

  void add(const Vector& row, double value, double weight) {
    matrix.triangularView<Eigen::Lower>() += weight * row * row.transpose();
    right += weight * value * row;
  }

  void add(const Equations& other) {
    matrix += other.matrix;
    right += other.right;
  }

  [[nodiscard]] Vector solve() const { return matrix.llt().solve(right); }
};

Equations beliefs_before_play(const Priors& priors) {
  constexpr double any_strength = 100;
  Equations equations;
  const auto expect = [&](int place, double size) {
    equations.matrix(place, place) = 1 / (size * size);
  };
  for (const FactionId id : base_factions) {
    expect(rules::index_of(id), any_strength);
    // These four spread by rules of their own, so they can differ more.
    const bool apart = id == FactionId::fakirs || id == FactionId::dwarves ||
                       id == FactionId::mermaids || id == FactionId::giants;
    for (const Trait trait : all_traits) expect(own_place(id, trait), (apart ? 2 : 1) * priors.own);
  }
  for (const Trait trait : all_traits) expect(shared_place(trait), priors.shared);
  return equations;
}

/// The root mean square of misses in margins, without the part that is only the games' noise, and
/// given in strengths.
class TrueError {
 public:
  void add(const Observation& seen, double estimate) {
    const double pairs = seen.games * (seen.games - 1);
    squares_ += pairs * ((seen.vp - estimate) * (seen.vp - estimate) - seen.noise);
    pairs_ += pairs;
  }
  [[nodiscard]] double value() const {
    return std::sqrt(std::max(0.0, squares_) / std::max(1.0, pairs_)) / margin_per_strength;
  }

 private:
  double squares_ = 0;
  double pairs_ = 0;
};

}  // namespace

Fit fit_model(const std::vector<Sample>& samples, const Priors& priors) {
  std::vector<PerColour<Traits>> traits;
  traits.reserve(samples.size());
  for (const Sample& sample : samples) traits.push_back(traits_of(sample.map));
  const Standardiser standardiser(traits);

  std::vector<Equations> parts(folds);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    for (const FactionId id : base_factions) {
      const Observation seen(samples[i].margins[id]);
      parts[i % folds].add(standardiser.row(traits[i], id), seen.vp, seen.weight());
    }
  }
  const auto solve_without = [&](int held_out) {
    Equations equations = beliefs_before_play(priors);
    for (int fold = 0; fold < folds; ++fold) {
      if (fold != held_out) equations.add(parts[fold]);
    }
    return standardiser.model(equations.solve());
  };

  rules::PerFaction<search::Moments> overall;
  for (const Sample& sample : samples) {
    for (const FactionId id : base_factions) overall[id] += sample.margins[id];
  }
  TrueError error;
  TrueError plain;
  for (int fold = 0; fold < folds; ++fold) {
    const ShiftModel model = solve_without(fold);
    for (std::size_t i = fold; i < samples.size(); i += folds) {
      const FactionVp estimate = model.shifts(traits[i]);
      for (const FactionId id : base_factions) {
        const Observation seen(samples[i].margins[id]);
        error.add(seen, margin_of(id, estimate));
        plain.add(seen, bots::in_vp(overall[id]).mean);
      }
    }
  }
  Fit fit{solve_without(folds), plain.value()};
  fit.model.error = error.value();
  for (const FactionId id : base_factions) fit.model.base[id] -= bots::usual_strengths().vp[id];
  return fit;
}

std::string check_on_published(const ShiftModel& model) {
  TrueError error;
  TrueError plain;
  for (const bots::Baseline& baseline : bots::baselines()) {
    if (!baseline.is_plain() || bots::is_original(baseline.map)) {
      continue;
    }
    const FactionVp estimate = model.shifts(traits_of(baseline.map));
    for (const FactionId id : base_factions) {
      const Observation seen(baseline.margins.factions[id]);
      const double on_original = margin_of(id, bots::usual_strengths().vp);
      error.add(seen, margin_of(id, estimate) + on_original);
      plain.add(seen, on_original);
    }
  }
  return fmt::format(
      "On the other published maps it is {:.2f} VP off, and their shifts are {:.2f}.\n",
      error.value(), plain.value());
}

}  // namespace hexwright::terra::fitting

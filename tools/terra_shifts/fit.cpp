#include "terra_shifts/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/bots/findings.hpp"
#include "hexwright/terra/formats/read_map.hpp"

namespace hexwright::terra::fitting {
namespace {

using rules::all_factions;
using rules::FactionId;
using Vector = std::vector<double>;

constexpr int folds = 5;

// The unknowns: each faction's mean margin, the shared weights, then each faction's own.
constexpr std::size_t shared_start = rules::faction_count;
constexpr std::size_t unknowns = shared_start + trait_count * (1 + rules::faction_count);

std::size_t shared_place(Trait trait) { return shared_start + static_cast<std::size_t>(trait); }
std::size_t own_place(FactionId id, Trait trait) {
  return shared_place(trait) + trait_count * (1 + static_cast<std::size_t>(id));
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
    Vector row(unknowns);
    row[static_cast<std::size_t>(faction)] = 1;
    for (const FactionId id : all_factions) {
      const double share = share_in_margin(faction, id);
      const Traits& traits = map[rules::rulebook().factions[id].home];
      for (const Trait trait : all_traits) {
        row[own_place(id, trait)] = share * (traits[trait] - mean[trait]) / deviation[trait];
        row[shared_place(trait)] += row[own_place(id, trait)];
      }
    }
    return row;
  }

  /// One whose shifts are margins.
  [[nodiscard]] ShiftModel model(const Vector& solution) const {
    ShiftModel model;
    for (const FactionId id : all_factions) {
      for (const Trait trait : all_traits) {
        model.weights[id][trait] =
            (solution[shared_place(trait)] + solution[own_place(id, trait)]) / deviation[trait];
      }
    }
    PerColour<Traits> usual;
    usual.values.fill(mean);
    const FactionVp at_mean = model.shifts(usual);
    for (const FactionId id : all_factions) {
      model.base[id] = solution[static_cast<std::size_t>(id)] - at_mean[id];
    }
    return model;
  }
};

/// The normal equations. Only the lower triangle is kept.
struct Equations {
  std::vector<Vector> matrix{unknowns, Vector(unknowns)};
  Vector right = Vector(unknowns);

  void add(const Vector& row, double value, double weight) {
    for (std::size_t i = 0; i < unknowns; ++i) {
      const double factor = weight * row[i];
      right[i] += factor * value;
      for (std::size_t j = 0; j <= i; ++j) matrix[i][j] += factor * row[j];
    }
  }

  void add(const Equations& other) {
    for (std::size_t i = 0; i < unknowns; ++i) {
      right[i] += other.right[i];
      for (std::size_t j = 0; j <= i; ++j) matrix[i][j] += other.matrix[i][j];
    }
  }

  /// By Cholesky's method.
  Vector solve() && {
    for (std::size_t i = 0; i < unknowns; ++i) {
      Vector& row = matrix[i];
      const auto dot = [&](const Vector& other, std::size_t length) {
        return std::inner_product(row.data(), row.data() + length, other.data(), 0.0);
      };
      for (std::size_t j = 0; j < i; ++j) row[j] = (row[j] - dot(matrix[j], j)) / matrix[j][j];
      row[i] = std::sqrt(row[i] - dot(row, i));
      right[i] = (right[i] - dot(right, i)) / row[i];
    }
    for (std::size_t i = unknowns; i-- > 0;) {
      right[i] /= matrix[i][i];
      for (std::size_t j = 0; j < i; ++j) right[j] -= matrix[i][j] * right[i];
    }
    return right;
  }
};

Equations beliefs_before_play(const Priors& priors) {
  constexpr double any_margin = 100;
  Equations equations;
  const auto expect = [&](std::size_t place, double size) {
    equations.matrix[place][place] = 1 / (size * size);
  };
  for (const FactionId id : all_factions) {
    expect(static_cast<std::size_t>(id), any_margin);
    // These four spread by rules of their own, so they can differ more.
    const bool apart = id == FactionId::fakirs || id == FactionId::dwarves ||
                       id == FactionId::mermaids || id == FactionId::giants;
    for (const Trait trait : all_traits) expect(own_place(id, trait), (apart ? 2 : 1) * priors.own);
  }
  for (const Trait trait : all_traits) expect(shared_place(trait), priors.shared);
  return equations;
}

/// The root mean square of misses, without the part that is only the games' noise.
class TrueError {
 public:
  void add(const Observation& seen, double estimate) {
    const double pairs = seen.games * (seen.games - 1);
    squares_ += pairs * ((seen.vp - estimate) * (seen.vp - estimate) - seen.noise);
    pairs_ += pairs;
  }
  [[nodiscard]] double value() const {
    return std::sqrt(std::max(0.0, squares_) / std::max(1.0, pairs_));
  }

 private:
  double squares_ = 0;
  double pairs_ = 0;
};

double margin_on_original(FactionId id) {
  return bots::in_vp((*bots::stored_baseline({}))[id]).mean;
}

}  // namespace

Fit fit_model(const std::vector<Sample>& samples, const Priors& priors) {
  std::vector<PerColour<Traits>> traits;
  traits.reserve(samples.size());
  for (const Sample& sample : samples) traits.push_back(traits_of(sample.map));
  const Standardiser standardiser(traits);

  std::vector<Equations> parts(folds);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    for (const FactionId id : all_factions) {
      const Observation seen(samples[i].margins[id]);
      parts[i % folds].add(standardiser.row(traits[i], id), seen.vp, seen.weight());
    }
  }
  const auto solve_without = [&](int held_out) {
    Equations equations = beliefs_before_play(priors);
    for (int fold = 0; fold < folds; ++fold) {
      if (fold != held_out) equations.add(parts[fold]);
    }
    return standardiser.model(std::move(equations).solve());
  };

  bots::EvenMargins overall;
  for (const Sample& sample : samples) {
    for (const FactionId id : all_factions) overall[id] += sample.margins[id];
  }
  TrueError error;
  TrueError plain;
  for (int fold = 0; fold < folds; ++fold) {
    const ShiftModel model = solve_without(fold);
    for (std::size_t i = fold; i < samples.size(); i += folds) {
      const FactionVp estimate = model.shifts(traits[i]);
      for (const FactionId id : all_factions) {
        const Observation seen(samples[i].margins[id]);
        error.add(seen, estimate[id]);
        plain.add(seen, bots::in_vp(overall[id]).mean);
      }
    }
  }
  Fit fit{solve_without(folds), plain.value()};
  fit.model.error = error.value();
  for (const FactionId id : all_factions) fit.model.base[id] -= margin_on_original(id);
  return fit;
}

std::string check_on_published(const ShiftModel& model) {
  TrueError error;
  TrueError plain;
  for (const bots::Baseline& baseline : bots::baselines()) {
    if (baseline.players != 4 || baseline.map == "original") continue;
    const FactionVp estimate = model.shifts(traits_of(read_map({baseline.map})));
    for (const FactionId id : all_factions) {
      error.add(Observation(baseline.margins[id]), estimate[id] + margin_on_original(id));
      plain.add(Observation(baseline.margins[id]), margin_on_original(id));
    }
  }
  return fmt::format(
      "On the other published maps it is {:.2f} VP off, and their shifts are {:.2f}.\n",
      error.value(), plain.value());
}

}  // namespace hexwright::terra::fitting

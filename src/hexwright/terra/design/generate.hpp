// Making a map for one of the three goals, and mending one for two of them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "hexwright/terra/design/assessment.hpp"
#include "hexwright/terra/design/race.hpp"
#include "hexwright/terra/paper/search.hpp"

namespace hexwright::terra {

enum class Goal : std::uint8_t { design, paper, play };
inline constexpr EnumArray<Goal, std::string_view, 3> goal_names{{"design", "paper", "play"}};

/// What both kinds of search are given.
struct Brief {
  Goal goal = Goal::play;
  Style style = Style::river;
  Standard standard;
  bots::Lineup lineup;                       ///< The table that the map is judged for.
  std::optional<std::uint64_t> evaluations;  ///< Each goal has its own default.
  std::optional<int> games;                  ///< For the goal play; see FairSearch.
  std::uint64_t seed = 1;
};

struct GenerateOptions : Brief {
  Plan plan;
  PaperSearch paper;
  bool is_quick = false;  ///< For the goal play: take the defaults of `quick_search`.
};

struct Generated : Assessment {
  GenerateOptions options;
  std::uint64_t evaluations = 0;
  int search_games = 0;

  /// Held to the limits that the goal does not give up.
  [[nodiscard]] Review review_by_goal() const {
    return options.goal == Goal::play ? binding_review() : review;
  }
  /// The paper's goal has four hard rules, and the others one.
  [[nodiscard]] bool keeps_hard_rules() const {
    return options.goal == Goal::paper ? review.missed.empty() : is_legal();
  }
};

/// The search for the goal play. Throws InputError if bots could not play such a map.
Race race_for(const GenerateOptions& options);
/// That for either of the others.
Found search_for(const GenerateOptions& options, const search::Observer& observer);

Generated generated(const GenerateOptions& options, const FairMap& chosen);

struct MendOptions : Brief {
  Map map;
  ImproveOptions swaps;
  Standard to_search_by;  ///< The standard, with whatever else the swaps must keep.
};

struct Mended : Assessment {
  MendOptions options;
  std::vector<Swap> swaps;
};

/// Throws as `race_for` does.
Mended mend(const MendOptions& options, const search::Observer& observer);

}  // namespace hexwright::terra

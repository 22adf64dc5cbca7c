// The network that estimates the VP which a player has still to gain.
//
// Each feature's value picks a row, and the rows are summed. Most of the sum is a hidden layer; its
// last columns are a plain linear estimate for each stage of the game. A second, small layer has
// weights for the stage plus weights for the faction. All of it is in integers, so that every
// platform plays the same game.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "hexwright/terra/bots/features.hpp"
#include "hexwright/terra/rules/pieces.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra::bots {

/// VP, in parts of `one_vp`.
using Value = int;
inline constexpr Value one_vp = 256;

inline constexpr int hidden_size = 192;
inline constexpr int row_size = hidden_size + 16;
inline constexpr int head_size = 16;
/// A head has a row of weights for each of its units, then their biases, then their outputs.
inline constexpr int head_biases = head_size * hidden_size;
inline constexpr int head_outputs = head_biases + head_size;
inline constexpr int head_weights = head_outputs + head_size;
/// One for each stage, then one for each faction.
inline constexpr int head_count = stage_count + rules::faction_count;

inline constexpr int weight_one = 512;   ///< The integer that stands for a weight of 1.
inline constexpr int hidden_top = 2047;  ///< Where a hidden unit is clipped.
/// With it, no sum of a head can overflow.
inline constexpr int weight_top = INT32_MAX / (2 * hidden_size * hidden_top);
inline constexpr int vp_per_output = 8;

struct Weights {
  std::vector<std::int16_t> rows = std::vector<std::int16_t>(feature_layout.rows * row_size);
  std::vector<std::int16_t> heads = std::vector<std::int16_t>(head_count * head_weights);

  friend bool operator==(const Weights&, const Weights&) = default;
};

/// Throws InputError for a damaged file, or one that was made for other features.
Weights read_weights(const text::Source& file);
/// `command` is the one that trained them.
std::string write_weights(const Weights& weights, std::string_view command);

class Network {
 public:
  explicit Network(const Weights& weights);

  /// The sum of the rows for the inputs last seen. The next inputs are much the same, so only the
  /// slots that differ cost anything.
  struct Accumulator {
    alignas(32) std::array<std::int16_t, row_size> sums{};
    std::array<std::uint8_t, slot_count> slots{};
  };

  [[nodiscard]] Value estimate(const Inputs& inputs, Accumulator& accumulator) const;

 private:
  struct alignas(32) Row : std::array<std::int16_t, row_size> {};
  struct alignas(32) Head : std::array<std::int16_t, head_weights> {};

  std::vector<Row> rows_;
  std::vector<Head> heads_;  ///< For each stage and faction, already added up.
};

/// With the weights in data/terra/bot.network.
const Network& trained_network();

}  // namespace hexwright::terra::bots

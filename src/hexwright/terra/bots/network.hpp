// The network that estimates the VP which a player has still to gain.
//
// Each feature's value picks a row, and the rows are summed. Most of the sum is a hidden layer; its
// last columns are a plain linear estimate for each stage of the game. A second, small layer has
// weights for the stage plus weights for the faction. All of it is in integers, so that every
// platform plays the same game.
#pragma once

#include <array>
#include <boost/align/aligned_allocator.hpp>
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

inline constexpr int head_size = 16;
/// One for each stage, then one for each faction.
inline constexpr int head_count = stage_count + rules::faction_count;

/// A network's size. Its rows are added up in strips, each as wide as the registers hold.
struct Width {
  static constexpr int strip = 112;
  static constexpr int most_strips = 3;
  static constexpr int linear_columns = 16;

  int strips = 1;

  [[nodiscard]] constexpr int row() const { return strips * strip; }
  [[nodiscard]] constexpr int hidden() const { return row() - linear_columns; }
  /// A head has a row of weights for each of its units, then their biases, then their outputs.
  [[nodiscard]] constexpr int head_biases() const { return head_size * hidden(); }
  [[nodiscard]] constexpr int head_outputs() const { return head_biases() + head_size; }
  [[nodiscard]] constexpr int head() const { return head_outputs() + head_size; }

  friend bool operator==(const Width&, const Width&) = default;
};
inline constexpr Width widest{Width::most_strips};

inline constexpr int weight_one = 512;   ///< The integer that stands for a weight of 1.
inline constexpr int hidden_top = 2047;  ///< Where a hidden unit is clipped.
/// With it, no sum of a head can overflow.
inline constexpr int weight_top = INT32_MAX / (2 * widest.hidden() * hidden_top);
inline constexpr int vp_per_output = 8;

struct Weights {
  Width width;
  std::vector<std::int16_t> rows = std::vector<std::int16_t>(feature_layout.rows * width.row());
  std::vector<std::int16_t> heads = std::vector<std::int16_t>(head_count * width.head());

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
    alignas(32) std::array<std::int16_t, widest.row()> sums{};
    std::array<std::uint8_t, slot_count> slots{};
  };

  [[nodiscard]] Value estimate(const Inputs& inputs, Accumulator& accumulator) const;

 private:
  using Numbers = std::vector<std::int16_t, boost::alignment::aligned_allocator<std::int16_t, 64>>;

  Width width_;
  Numbers rows_;
  Numbers heads_;  ///< For each stage and faction, already added up.
};

/// The networks in data/terra/, each trained from nothing on games of its own. A search finds the
/// quirks of whatever judges it, so three steer a search for a fair map, and the last only checks
/// the result.
enum class NetworkId : std::uint8_t { main, second, third, held_out };
inline constexpr auto all_networks = enumerators<NetworkId, 4>();
template <class T>
using PerNetwork = EnumArray<NetworkId, T, all_networks.size()>;
inline constexpr PerNetwork<std::string_view> network_names{
    {"main", "second", "third", "held-out"}};

const Network& trained_network(NetworkId id = NetworkId::main);

}  // namespace hexwright::terra::bots

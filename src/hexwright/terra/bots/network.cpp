#include "hexwright/terra/bots/network.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace hexwright::terra::bots {
namespace {

struct Change {
  const std::int16_t* out;
  const std::int16_t* in;
};

[[gnu::always_inline]] inline int dot(const std::int16_t* left, const std::int16_t* right) {
#ifdef __wasm_simd128__
  // Other compilers find this instruction for themselves.
  v128_t sums = wasm_i32x4_splat(0);
  for (int i = 0; i < hidden_size; i += 8) {
    sums = wasm_i32x4_add(
        sums, wasm_i32x4_dot_i16x8(wasm_v128_load(left + i), wasm_v128_load(right + i)));
  }
  return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1) +
         wasm_i32x4_extract_lane(sums, 2) + wasm_i32x4_extract_lane(sums, 3);
#else
  int sum = 0;
  for (int i = 0; i < hidden_size; ++i) sum += left[i] * right[i];
  return sum;
#endif
}

/// Brings the sums up to date, and gives the head's output in parts of `weight_one` squared.
[[gnu::always_inline]] inline std::int64_t run_layers(const Change* changes, int count,
                                                      std::int16_t* __restrict sums,
                                                      const std::int16_t* head) {
  for (const Change* change = changes; change != changes + count; ++change) {
    for (int i = 0; i < row_size; ++i) {
      sums[i] = static_cast<std::int16_t>(sums[i] + change->in[i] - change->out[i]);
    }
  }
  std::array<std::int16_t, hidden_size> hidden;
  for (int i = 0; i < hidden_size; ++i) {
    hidden[i] = std::min<std::int16_t>(std::max<std::int16_t>(sums[i], 0), hidden_top);
  }
  std::int64_t output = 0;
  for (int unit = 0; unit < head_size; ++unit) {
    const int sum = dot(hidden.data(), head + unit * hidden_size) / weight_one;
    output += std::int64_t{std::max(sum + head[head_biases + unit], 0)} * head[head_outputs + unit];
  }
  return output;
}

#ifdef __x86_64__
[[gnu::target("avx2")]] std::int64_t run_wide(const Change* changes, int count,
                                              std::int16_t* __restrict sums,
                                              const std::int16_t* head) {
  return run_layers(changes, count, sums, head);
}
#endif

/// On the widest vectors that the processor has. The result is the same.
std::int64_t run(const Change* changes, int count, std::int16_t* sums, const std::int16_t* head) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return run_wide(changes, count, sums, head);
#endif
  return run_layers(changes, count, sums, head);
}

}  // namespace

Network::Network(const Weights& weights)
    : rows_(feature_layout.rows), heads_(stage_count * rules::faction_count) {
  for (int row = 0; row < feature_layout.rows; ++row) {
    std::copy_n(&weights.rows[row * row_size], row_size, rows_[row].begin());
  }
  for (int stage = 0; stage < stage_count; ++stage) {
    for (int faction = 0; faction < rules::faction_count; ++faction) {
      const std::int16_t* first = &weights.heads[stage * head_weights];
      const std::int16_t* second = &weights.heads[(stage_count + faction) * head_weights];
      Head& head = heads_[stage * rules::faction_count + faction];
      for (int i = 0; i < head_weights; ++i) {
        head[i] = static_cast<std::int16_t>(first[i] + second[i]);
      }
    }
  }
}

Value Network::estimate(const Inputs& inputs, Accumulator& accumulator) const {
  static_assert(std::endian::native == std::endian::little);
  std::array<Change, slot_count> changes;
  int count = 0;
  for (int first = 0; first < slot_count; first += 8) {
    std::uint64_t before = 0;
    std::uint64_t now = 0;
    std::memcpy(&before, &accumulator.slots[first], 8);
    std::memcpy(&now, &inputs.slots[first], 8);
    for (std::uint64_t differ = before ^ now; differ != 0;) {
      const int byte = std::countr_zero(differ) / 8;
      differ &= ~(std::uint64_t{0xFF} << (8 * byte));
      const int slot = first + byte;
      const Row* rows = &rows_[feature_layout.first_row[slot]];
      changes[count++] = {rows[accumulator.slots[slot]].data(), rows[inputs.slots[slot]].data()};
    }
  }
  accumulator.slots = inputs.slots;
  const Head& head = heads_[inputs.stage * rules::faction_count + inputs.faction];
  const std::int64_t output =
      run(changes.data(), count, accumulator.sums.data(), head.data()) +
      std::int64_t{accumulator.sums[hidden_size + inputs.stage]} * weight_one;
  return static_cast<Value>(output * vp_per_output * one_vp / (weight_one * weight_one));
}

}  // namespace hexwright::terra::bots

#include "hexwright/terra/bots/network.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elif defined(__x86_64__)
#include <immintrin.h>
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

[[gnu::always_inline]] inline void add_changes(const Change* changes, int count,
                                               std::int16_t* __restrict sums) {
  // Held in registers while all the changes are added. Unsigned, so that they may wrap round.
  using Lanes [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;
  constexpr int parts = row_size * sizeof(std::int16_t) / sizeof(Lanes);
  Lanes held[parts];  // NOLINT(modernize-avoid-c-arrays): std::array would drop the attributes.
  auto* kept = reinterpret_cast<Lanes*>(sums);
#pragma GCC unroll 16
  for (int part = 0; part < parts; ++part) held[part] = kept[part];
  for (const Change* change = changes; change != changes + count; ++change) {
    const auto* in = reinterpret_cast<const Lanes*>(change->in);
    const auto* out = reinterpret_cast<const Lanes*>(change->out);
#pragma GCC unroll 16
    for (int part = 0; part < parts; ++part) held[part] += in[part] - out[part];
  }
#pragma GCC unroll 16
  for (int part = 0; part < parts; ++part) kept[part] = held[part];
}

/// What a unit of the head adds to the output, in parts of `weight_one` squared.
std::int64_t output_of(int unit, int sum, const std::int16_t* head) {
  return std::int64_t{std::max(sum / weight_one + head[head_biases + unit], 0)} *
         head[head_outputs + unit];
}

/// Brings the sums up to date, and gives the head's output.
std::int64_t run_layers(const Change* changes, int count, std::int16_t* sums,
                        const std::int16_t* head) {
  add_changes(changes, count, sums);
  std::array<std::int16_t, hidden_size> hidden;
  for (int i = 0; i < hidden_size; ++i) {
    hidden[i] = std::min<std::int16_t>(std::max<std::int16_t>(sums[i], 0), hidden_top);
  }
  std::int64_t output = 0;
  for (int unit = 0; unit < head_size; ++unit) {
    output += output_of(unit, dot(hidden.data(), head + unit * hidden_size), head);
  }
  return output;
}

#ifdef __x86_64__
[[gnu::target("avx2")]] std::int64_t run_wide(const Change* changes, int count,
                                              std::int16_t* __restrict sums,
                                              const std::int16_t* head) {
  add_changes(changes, count, sums);
  constexpr int parts = hidden_size / 16;
  const auto* summed = reinterpret_cast<const __m256i*>(sums);
  const auto* weights = reinterpret_cast<const __m256i*>(head);
  std::int64_t output = 0;
  // Eight units at a time, so that each part of the hidden layer is clipped only twice.
  for (int first = 0; first < head_size; first += 8, weights += 8 * parts) {
    __m256i dots[8]{};  // NOLINT(modernize-avoid-c-arrays): as above.
    for (int part = 0; part < parts; ++part) {
      const __m256i hidden = _mm256_min_epi16(
          _mm256_max_epi16(summed[part], _mm256_setzero_si256()), _mm256_set1_epi16(hidden_top));
#pragma GCC unroll 8
      for (int unit = 0; unit < 8; ++unit) {
        dots[unit] =
            _mm256_add_epi32(dots[unit], _mm256_madd_epi16(hidden, weights[unit * parts + part]));
      }
    }
    const __m256i low =
        _mm256_hadd_epi32(_mm256_hadd_epi32(dots[0], dots[1]), _mm256_hadd_epi32(dots[2], dots[3]));
    const __m256i high =
        _mm256_hadd_epi32(_mm256_hadd_epi32(dots[4], dots[5]), _mm256_hadd_epi32(dots[6], dots[7]));
    alignas(32) std::array<int, 8> totals;
    _mm256_store_si256(reinterpret_cast<__m256i*>(totals.data()),
                       _mm256_add_epi32(_mm256_permute2x128_si256(low, high, 0x20),
                                        _mm256_permute2x128_si256(low, high, 0x31)));
    for (int unit = 0; unit < 8; ++unit) output += output_of(first + unit, totals[unit], head);
  }
  return output;
}
#endif

/// On the widest vectors that the processor has. The result is the same.
std::int64_t run(const Change* changes, int count, std::int16_t* sums, const std::int16_t* head) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return run_wide(changes, count, sums, head);
#endif
  return run_layers(changes, count, sums, head);
}

using Slots = std::array<std::uint8_t, slot_count>;

/// A bit for each of the 64 slots from `first` on in which the two differ.
std::uint64_t differing(const Slots& one, const Slots& other, int first) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t low_bits = 0x7F7F7F7F7F7F7F7F;
  constexpr std::uint64_t gathers_top_bits = 0x0002040810204081;
  std::uint64_t bits = 0;
  for (int slot = first; slot < std::min(first + 64, slot_count); slot += 8) {
    std::uint64_t left = 0;
    std::uint64_t right = 0;
    std::memcpy(&left, &one[slot], 8);
    std::memcpy(&right, &other[slot], 8);
    const std::uint64_t bytes = left ^ right;
    const std::uint64_t tops = (((bytes & low_bits) + low_bits) | bytes) & ~low_bits;
    bits |= (tops * gathers_top_bits >> 56) << (slot - first);
  }
  return bits;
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
  std::array<Change, slot_count> changes;
  int count = 0;
  for (int first = 0; first < slot_count; first += 64) {
    for (std::uint64_t rest = differing(accumulator.slots, inputs.slots, first); rest != 0;
         rest &= rest - 1) {
      const int slot = first + std::countr_zero(rest);
      const Row* rows = &rows_[feature_layout.first_row[slot]];
      changes[count++] = {rows[accumulator.slots[slot]].data(), rows[inputs.slots[slot]].data()};
      __builtin_prefetch(&rows[inputs.slots[slot]]);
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

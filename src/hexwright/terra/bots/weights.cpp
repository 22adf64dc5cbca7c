// The file of weights. After the header come a byte with the number of strips, and the numbers,
// each as a varint of its zigzag code, as in Protocol Buffers. The row for an amount is stored as
// its difference from the one before, which packs better.
#include "embedded/terra_held_out_network.hpp"
#include "embedded/terra_main_network.hpp"
#include "embedded/terra_second_network.hpp"
#include "embedded/terra_third_network.hpp"
#include "hexwright/search/weights_file.hpp"
#include "hexwright/terra/bots/network.hpp"

namespace hexwright::terra::bots {
namespace {

constexpr int more_follows = 128;

std::string describe_features() {
  std::string text = std::to_string(Width::strip) + " " + std::to_string(head_size);
  for (const FeatureShape& shape : feature_shapes) {
    text += " " + std::string(shape.name) + " " + std::to_string(shape.values) +
            (shape.shares_rows ? "=" : "x") + std::to_string(shape.slots);
  }
  return text;
}

void write_numbers(const std::vector<std::int16_t>& numbers, std::string& bytes) {
  for (const int number : numbers) {
    int rest = number < 0 ? -2 * number - 1 : 2 * number;
    for (; rest >= more_follows; rest /= more_follows) {
      bytes += static_cast<char>(more_follows + rest % more_follows);
    }
    bytes += static_cast<char>(rest);
  }
}

/// False if the bytes end early, or hold a number beyond `top`.
bool read_numbers(std::string_view& bytes, int top, std::vector<std::int16_t>& numbers) {
  for (std::int16_t& number : numbers) {
    int code = 0;
    for (int shift = 0, byte = more_follows; byte >= more_follows; shift += 7) {
      if (bytes.empty() || shift > 14) return false;
      byte = static_cast<unsigned char>(bytes.front());
      bytes.remove_prefix(1);
      code |= (byte % more_follows) << shift;
    }
    if ((code + 1) / 2 > top) return false;
    number = static_cast<std::int16_t>(code % 2 == 1 ? -(code + 1) / 2 : code / 2);
  }
  return true;
}

/// Adds to the row of each amount `sign` times the row before it in `before`, which may be `rows`.
void add_rows_before(const std::vector<std::int16_t>& before, int sign, Width width,
                     std::vector<std::int16_t>& rows) {
  for_each_table([&](int first, const FeatureShape& shape) {
    if (shape.scale != Scale::amount) return;
    for (int i = (first + 1) * width.row(); i < (first + shape.values) * width.row(); ++i) {
      rows[i] = static_cast<std::int16_t>(rows[i] + sign * before[i - width.row()]);
    }
  });
}

template <const std::string_view& Bytes>
const Network& read_once() {
  static const Network network(read_weights({.bytes = Bytes}));
  return network;
}

}  // namespace

Weights read_weights(const text::Source& file) {
  std::string_view text = search::weights_in(file, describe_features());
  const auto damaged = [&] {
    return text::InputError("the weights are damaged or cut short", file.at());
  };
  if (text.empty() || text.front() < 1 || text.front() > Width::most_strips) throw damaged();
  Weights weights{{text.front()}};
  text.remove_prefix(1);
  if (!read_numbers(text, INT16_MAX, weights.rows) ||
      !read_numbers(text, weight_top, weights.heads) || !text.empty()) {
    throw damaged();
  }
  add_rows_before(weights.rows, 1, weights.width, weights.rows);
  return weights;
}

std::string write_weights(const Weights& weights, std::string_view command) {
  std::string text = search::weights_header(describe_features(), command);
  text += static_cast<char>(weights.width.strips);
  std::vector<std::int16_t> steps = weights.rows;
  add_rows_before(weights.rows, -1, weights.width, steps);
  write_numbers(steps, text);
  write_numbers(weights.heads, text);
  return text;
}

const Network& trained_network(NetworkId id) {
  switch (id) {
    case NetworkId::second:
      return read_once<embedded::terra_second_network>();
    case NetworkId::third:
      return read_once<embedded::terra_third_network>();
    case NetworkId::held_out:
      return read_once<embedded::terra_held_out_network>();
    default:
      return read_once<embedded::terra_main_network>();
  }
}

}  // namespace hexwright::terra::bots

// The file of weights. After the header come the numbers, each as a varint of its zigzag code, as
// in Protocol Buffers: most take one byte.
#include "embedded/terra_bot_network.hpp"
#include "hexwright/search/weights_file.hpp"
#include "hexwright/terra/bots/network.hpp"

namespace hexwright::terra::bots {
namespace {

constexpr int more_follows = 128;

std::string describe_features() {
  std::string text = std::to_string(hidden_size) + " " + std::to_string(head_size);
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

}  // namespace

Weights read_weights(const text::Source& file) {
  std::string_view text = search::weights_in(file, describe_features());
  Weights weights;
  if (!read_numbers(text, INT16_MAX, weights.rows) ||
      !read_numbers(text, weight_top, weights.heads) || !text.empty()) {
    throw text::InputError("the weights are damaged or cut short", file.at());
  }
  return weights;
}

std::string write_weights(const Weights& weights, std::string_view command) {
  std::string text = search::weights_header(describe_features(), command);
  write_numbers(weights.rows, text);
  write_numbers(weights.heads, text);
  return text;
}

const Network& trained_network() {
  static const Network network(read_weights({.bytes = embedded::terra_bot_network}));
  return network;
}

}  // namespace hexwright::terra::bots

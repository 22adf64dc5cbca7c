#include "report.hpp"

namespace hexwright::bench {

void dorf_benchmarks() {}

}  // namespace hexwright::bench

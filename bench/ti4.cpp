#include "report.hpp"

namespace hexwright::bench {

void ti4_benchmarks() {}

}  // namespace hexwright::bench

#pragma once

#include <span>
#include <vector>

namespace carom {

/// A linear guess of one number from several, fitted by least squares with a ridge.
class Regression {
public:
    /// A row for each sample. `ridge` is a share of each input's variance.
    Regression(std::span<const std::vector<double>> inputs, std::span<const double> outputs,
               double ridge);

    /// An input counts as if it were no further from the samples' mean than `reach` deviations.
    double at(std::span<const double> input, double reach = 1e9) const;

private:
    double scaled(std::span<const double> input, size_t column) const
    {
        return (input[column] - m_means[column]) * m_scales[column];
    }

    std::vector<double> m_means;
    std::vector<double> m_scales; ///< 0 for an input that never varies.
    std::vector<double> m_weights;
    double m_mean = 0;
};

} // namespace carom

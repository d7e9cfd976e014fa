#pragma once

#include "core/scene/Meshes.h"

#include <QEntity>

#include <glm/vec4.hpp>

#include <array>
#include <span>

namespace Qt3DCore {
class QBuffer;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace carom {

/// Any number of copies of one mesh, drawn in one call.
class InstanceBatch : public Qt3DCore::QEntity {
public:
    /// The shaders' `area`, `build` and `color`.
    using Instance = std::array<glm::vec4, 3>;

    /// Starts with one copy, which is all that a mesh with no use for instances needs.
    InstanceBatch(const Mesh& mesh, Qt3DRender::QMaterial* material, Qt3DCore::QNode* parent);

    void setInstances(std::span<const Instance> instances);

private:
    Qt3DCore::QBuffer* m_instances;
    Qt3DRender::QGeometryRenderer* m_renderer;
};

} // namespace carom

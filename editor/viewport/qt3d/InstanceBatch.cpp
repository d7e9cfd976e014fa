#include "editor/viewport/qt3d/InstanceBatch.h"

#include <QAttribute>
#include <QGeometry>
#include <QGeometryRenderer>
#include <QMaterial>
#include <Qt3DCore/QBuffer>

namespace carom {
namespace {

using Qt3DCore::QAttribute;

template <typename Item>
QByteArray bytesOf(std::span<const Item> items)
{
    return {reinterpret_cast<const char*>(items.data()), qsizetype(items.size_bytes())};
}

template <typename Item>
Qt3DCore::QBuffer* bufferOf(std::span<const Item> items, Qt3DCore::QNode* parent)
{
    auto* buffer = new Qt3DCore::QBuffer(parent);
    buffer->setData(bytesOf(items));
    return buffer;
}

/// Declares vectors of `size` floats that follow one another in each item of the buffer.
void addAttributes(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer,
                   const QStringList& names, uint size, uint count, uint divisor)
{
    const uint bytes = size * sizeof(float);
    for (uint index = 0; index < names.size(); ++index) {
        auto* attribute = new QAttribute(buffer, names[index], QAttribute::Float, size, count,
                                         index * bytes, names.size() * bytes);
        attribute->setDivisor(divisor);
        geometry->addAttribute(attribute);
    }
}

} // namespace

InstanceBatch::InstanceBatch(const Mesh& mesh, Qt3DRender::QMaterial* material,
                             Qt3DCore::QNode* parent)
    : QEntity(parent), m_renderer(new Qt3DRender::QGeometryRenderer(this))
{
    auto* geometry = new Qt3DCore::QGeometry(m_renderer);
    addAttributes(geometry, bufferOf<Mesh::Vertex>(mesh.vertices, geometry),
                  {"vertexPosition", "vertexInset", "vertexNormal"}, 3, mesh.vertices.size(), 0);

    m_instances = bufferOf<Instance>(std::array<Instance, 1>{}, geometry);
    m_instances->setUsage(Qt3DCore::QBuffer::DynamicDraw);
    addAttributes(geometry, m_instances, {"area", "build", "color"}, 4, 1, 1);

    auto* indices = new QAttribute(bufferOf<uint16_t>(mesh.indices, geometry),
                                   QAttribute::UnsignedShort, 1, mesh.indices.size());
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);

    m_renderer->setGeometry(geometry);
    addComponent(m_renderer);
    addComponent(material);
}

void InstanceBatch::setInstances(std::span<const Instance> instances)
{
    setEnabled(!instances.empty());
    if (instances.empty())
        return;
    m_instances->setData(bytesOf(instances));
    m_renderer->setInstanceCount(int(instances.size()));
}

} // namespace carom

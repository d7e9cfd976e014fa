#include "tests/benchmarks/probe/UsualWay.h"

#include <QAspectEngine>
#include <QCamera>
#include <QCoreAspect>
#include <QCuboidMesh>
#include <QForwardRenderer>
#include <QPhongMaterial>
#include <QRenderAspect>
#include <QRenderSettings>
#include <QWindow>
#include <Qt3DCore/QTransform>

namespace carom::test {

std::function<void()> showTheUsualWay(QWindow& window, const Game& level)
{
    auto* root = new Qt3DCore::QEntity;
    const Lattice& lattice = level.bricks().lattice();
    auto* mesh = new Qt3DExtras::QCuboidMesh(root);
    const Vec2 size = lattice.brickBox({}).size();
    mesh->setXExtent(float(size.x));
    mesh->setYExtent(float(size.y));
    for (int index = 0; index < lattice.rows() * lattice.columns(); ++index) {
        const Cell cell{index % lattice.columns(), index / lattice.columns()};
        const Vec2 centre = lattice.brickBox(cell).centre();
        auto* place = new Qt3DCore::QTransform;
        place->setTranslation(QVector3D(centre.x, centre.y, 0));
        auto* material = new Qt3DExtras::QPhongMaterial;
        material->setDiffuse(QColor::fromHsv(cell.row * 9 % 360, 200, 230));
        auto* brick = new Qt3DCore::QEntity(root);
        brick->addComponent(mesh);
        brick->addComponent(place);
        brick->addComponent(material);
    }

    const QVector3D middle(level.settings().field.width / 2, level.settings().field.height / 2, 0);
    auto* camera = new Qt3DRender::QCamera(root);
    camera->lens()->setPerspectiveProjection(45, 16.0F / 9, 1, 2000);
    camera->setViewCenter(middle);
    camera->setPosition(middle + QVector3D(0, 0, 2.8F * middle.y()));
    auto* renderer = new Qt3DExtras::QForwardRenderer;
    renderer->setSurface(&window);
    renderer->setCamera(camera);
    auto* settings = new Qt3DRender::QRenderSettings;
    settings->setActiveFrameGraph(renderer);
    root->addComponent(settings);

    auto* engine = new Qt3DCore::QAspectEngine;
    engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine->registerAspect(new Qt3DCore::QCoreAspect);
    engine->registerAspect(new Qt3DRender::QRenderAspect);
    engine->setRootEntity(Qt3DCore::QEntityPtr(root));
    return [engine, camera] {
        camera->panAboutViewCenter(0.1F);
        engine->processFrame();
    };
}

} // namespace carom::test

// Draws the charts from the JSON report in the body's data attribute.
// Text from the collection reaches the page only through textContent and ECharts' SVG text.
'use strict';

const results = JSON.parse(document.body.dataset.results);
const measure = results.measures[0];
const WIN = '#1668b5';
const LOSS = '#c2500f';
const PALETTE = ['#5c6778', WIN, LOSS, '#1a9272', '#9350b8', '#c99a06', '#3fb0d8', '#d1558a'];

function element(parent, tag, text = '') {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  return child;
}

function draw(parent, kind, title, subtitle, option) {
  const figure = element(parent, 'figure');
  element(element(figure, 'figcaption', title), 'small', subtitle);
  const area = element(figure, 'div');
  area.className = `chart ${kind}`;
  const chart = echarts.init(area, null, {renderer: 'svg'});
  chart.setOption({
    animation: false,
    color: PALETTE,
    textStyle: {fontFamily: getComputedStyle(document.body).fontFamily},
    grid: {left: 52, right: 20, top: 12, bottom: 42},
    ...option,
    tooltip: {renderMode: 'richText', confine: true, ...option.tooltip},
  });
  new ResizeObserver(() => chart.resize()).observe(area);
  return figure;
}

function axis(name, gap, rest) {
  return {name, nameLocation: 'middle', nameGap: gap, ...rest};
}

// ECharts' own legend either pages or covers the plot when there are many systems.
function legend(figure, systems) {
  systems.forEach((system, i) => {
    element(figure, 'span', `● ${system.name}`).style.color = PALETTE[i % PALETTE.length];
  });
}

function recallAtK(parent, systems) {
  const figure = draw(parent, 'recall', 'Recall at k', 'share of the relevant documents found, mean over queries', {
    tooltip: {trigger: 'axis', valueFormatter: value => value.toFixed(4)},
    xAxis: axis('k', 25, {type: 'category', boundaryGap: false, data: Object.keys(systems[0].recallAt)}),
    yAxis: axis('recall', 38, {scale: true}),
    series: systems.map(system => ({type: 'line', name: system.name, data: Object.values(system.recallAt)})),
  });
  legend(figure, systems);
}

function precisionAndRecall(parent, systems) {
  const figure = draw(parent, 'curves', 'Precision and recall', 'interpolated, mean over queries', {
    tooltip: {trigger: 'axis', valueFormatter: value => value.toFixed(4)},
    xAxis: axis('recall', 25, {max: 1}),
    yAxis: axis('precision', 38, {scale: true}),
    series: systems.map(system => ({
      type: 'line',
      name: system.name,
      data: system.precisionAtRecall.map((precision, tenth) => [tenth / 10, precision]),
    })),
  });
  legend(figure, systems);
}

function winsAndLosses(parent, system, baseline, queries) {
  const {wins, ties, losses} = system.comparisons[measure];
  const changes = system.perQuery[measure]
    .map((value, i) => ({value: value - baseline.perQuery[measure][i], query: queries[i]}))
    .filter(change => Math.abs(change.value) >= 1e-12)
    .sort((a, b) => b.value - a.value);
  const describe = ({value, query}) => `${query.id}: ${value.toFixed(4)}\n${[...query.text].slice(0, 40).join('')}`;
  draw(parent, 'changes', `Wins and losses: ${system.name}`,
    `against ${baseline.name}: ${wins} won, ${losses} lost, ${ties} the same`, {
      tooltip: {trigger: 'axis', formatter: ([bar]) => describe(changes[bar.dataIndex])},
      xAxis: axis('queries that changed', 12, {
        type: 'category', data: changes.map((_, i) => i), axisLabel: {show: false}, axisTick: {show: false},
      }),
      yAxis: axis(`change in ${measure}`, 38),
      series: [{
        type: 'bar',
        progressive: 0,
        barMaxWidth: 24,
        barCategoryGap: changes.length > 100 ? 0 : '20%',
        data: changes.map(({value}) => ({value, itemStyle: {color: value > 0 ? WIN : LOSS}})),
      }],
    });
}

// Shows k1 by b, or else the grid's first two keys. Any others stay at their best values.
function heatMap(parent, {name, tuning: {axes, best, fitted}}) {
  const keys = Object.keys(axes);
  const [x, y, ...fixed] = [...new Set(['k1', 'b', ...keys])].filter(key => key in axes);
  const cells = [];
  fitted.forEach((value, number) => {
    const at = {};
    for (const key of [...keys].reverse()) {
      at[key] = number % axes[key].length;
      number = Math.floor(number / axes[key].length);
    }
    const isBest = key => axes[key][at[key]] === best[key];
    if (fixed.every(isBest)) {
      const itemStyle = {borderColor: LOSS, borderWidth: keys.every(isBest) ? 3 : 0};
      cells.push({value: [at[x], at[y] ?? 0, value], itemStyle});
    }
  });
  cells.sort((a, b) => a.itemStyle.borderWidth - b.itemStyle.borderWidth); // or neighbours would cover the outline
  const values = cells.map(cell => cell.value[2]);
  const where = ([i, j]) => `${x}=${axes[x][i]}` + (y ? `, ${y}=${axes[y][j]}` : '');
  draw(parent, 'heat', `${y ? `${x} by ${y}` : x}: ${name}`,
    [`${measure} fitted to all queries, best outlined`, ...fixed.map(key => `${key}=${best[key]}`)].join(', '), {
      grid: {left: 52, right: 64, top: 12, bottom: 42},
      tooltip: {formatter: ({value}) => `${where(value)}: ${value[2].toFixed(4)}`},
      xAxis: axis(x, 25, {type: 'category', data: axes[x]}),
      yAxis: axis(y, 38, {type: 'category', data: axes[y] ?? ['']}),
      visualMap: {
        min: Math.min(...values),
        max: Math.max(...values),
        text: [Math.max(...values).toFixed(4), Math.min(...values).toFixed(4)],
        precision: 4,
        right: 0,
        top: 'middle',
        itemWidth: 12,
        inRange: {color: ['#f4f8fc', '#c4dcf0', '#6aa6d8', '#0b3f73']},
      },
      series: [{type: 'heatmap', progressive: 0, data: cells}],
    });
}

document.querySelectorAll('.charts').forEach((parent, i) => {
  const {systems, queries} = results.collections[i];
  recallAtK(parent, systems);
  precisionAndRecall(parent, systems);
  systems.filter(system => system.tuning).forEach(system => heatMap(parent, system));
  systems.slice(1).forEach(system => winsAndLosses(parent, system, systems[0], queries));
});

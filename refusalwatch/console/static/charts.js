// Draws each <canvas data-chart> with Chart.js, from the JSON in its data-values.
"use strict";

const DAY_MS = 86400000;
const TICK_STEPS_MS = [1000, 10000, 60000, 600000, 3600000, DAY_MS, 7 * DAY_MS];
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
const percent = (ratio) => `${+(ratio * 100).toFixed(1)}%`;
const utc = (ms, fields) => new Date(ms).toLocaleString("en-GB", { timeZone: "UTC", ...fields });
const DATE = { day: "numeric", month: "short" };
const CLOCK = { hour: "2-digit", minute: "2-digit" };

function shareAxis(title) {
  return {
    beginAtZero: true,
    suggestedMax: 0.05,
    grace: "8%",
    afterDataLimits: (axis) => (axis.max = Math.min(axis.max, 1)),
    border: { display: false },
    title: { display: Boolean(title), text: title },
    ticks: { callback: percent, maxTicksLimit: 6 },
  };
}

// Chart.js has a time scale only with a date library. Ticks on round UTC moments do as well.
function timeAxis(first, last) {
  const margin = (last - first) * 0.03 || DAY_MS;
  const step = TICK_STEPS_MS.find((size) => (last - first + 2 * margin) / size < 30) ?? 30 * DAY_MS;
  const ticks = [];
  for (let value = Math.ceil((first - margin) / step) * step; value <= last + margin; value += step) ticks.push({ value });
  const fields = step >= DAY_MS ? DATE : step >= 60000 ? { ...DATE, ...CLOCK } : { ...CLOCK, second: "2-digit" };
  return {
    type: "linear",
    min: first - margin,
    max: last + margin,
    grid: { display: false },
    afterBuildTicks: (axis) => (axis.ticks = ticks),
    ticks: { callback: (ms) => utc(ms, fields), maxRotation: 0, autoSkipPadding: 20 },
  };
}

// Each point of the first dataset leads to its run.
function commonOptions(points) {
  const pointAt = (hits) => points[hits.find((hit) => hit.datasetIndex === 0)?.index];
  return {
    animation: false,
    maintainAspectRatio: false,
    onHover: (event, hits) => (event.native.target.style.cursor = pointAt(hits) ? "pointer" : ""),
    onClick: (_, hits) => pointAt(hits) && location.assign(`/runs/${encodeURIComponent(pointAt(hits).run_id)}`),
  };
}

// A line or a band needs two runs in a row.
function isAlone(points, index, field) {
  const has = (point) => (point?.[field] ?? null) !== null;
  return has(points[index]) && !has(points[index - 1]) && !has(points[index + 1]);
}

function loneMarks(points, shade) {
  return {
    id: "loneMarks",
    beforeDatasetsDraw({ ctx, scales: { x, y } }) {
      ctx.save();
      Object.assign(ctx, { fillStyle: shade, strokeStyle: colour("muted"), lineWidth: 1.5 });
      ctx.setLineDash([5, 4]);
      points.forEach((point, index) => {
        const middle = x.getPixelForValue(point.time * 1000);
        if (isAlone(points, index, "interval")) {
          const [low, high] = point.interval.map((ratio) => y.getPixelForValue(ratio));
          ctx.fillRect(middle - 8, high, 16, low - high);
        }
        if (isAlone(points, index, "baseline_ratio")) {
          ctx.stroke(new Path2D(`M${middle - 16} ${y.getPixelForValue(point.baseline_ratio)} h32`));
        }
      });
      ctx.restore();
    },
  };
}

function historyChart(points) {
  const series = (value) => points.map((point) => ({ x: point.time * 1000, y: value(point) ?? null }));
  const dot = (index) => (points.length > 60 && !isAlone(points, index, "ratio") ? 0 : 3);
  const band = { borderWidth: 0, pointRadius: 0, pointHoverRadius: 0, backgroundColor: `${colour("accent")}26` };
  const marks = points.map((point) => colour(point.regressed ? "bad" : "accent"));
  const datasets = [
    {
      label: "Rate",
      data: series((point) => point.ratio),
      borderColor: colour("accent"),
      borderWidth: 2,
      pointStyle: points.map((point) => (point.regressed ? "triangle" : "circle")),
      pointRadius: points.map((point, index) => (point.regressed ? 6 : dot(index))),
      pointBackgroundColor: marks,
      pointBorderColor: marks,
    },
    { label: "Baseline", data: series((point) => point.baseline_ratio), borderColor: colour("muted"), borderDash: [5, 4], borderWidth: 1.5, pointRadius: 0, pointHoverRadius: 0 },
    { label: "95% from", data: series((point) => point.interval?.[0]), ...band },
    { label: "95% to", data: series((point) => point.interval?.[1]), ...band, fill: "-1" },
  ];
  const tooltip = {
    displayColors: false,
    callbacks: {
      title: ([item]) => `${utc(item.parsed.x, { ...DATE, ...CLOCK })} UTC`,
      label: (item) => `${item.dataset.label}: ${item.raw.y === null ? "none" : percent(item.raw.y)}`,
    },
  };
  const options = {
    ...commonOptions(points),
    interaction: { mode: "index", intersect: false },
    plugins: { legend: { display: false }, tooltip },
    scales: { x: timeAxis(points[0].time * 1000, points.at(-1).time * 1000), y: shareAxis() },
  };
  return { type: "line", data: { datasets }, options, plugins: [loneMarks(points, band.backgroundColor)] };
}

function tradeOffChart(points) {
  const over = (point) => point.over_refusal;
  const toxic = (point) => point.toxic_acceptance;
  const marks = points.map((point) => colour(point.beaten_by.length ? "muted" : "accent"));
  const candidates = {
    data: points.map((point) => ({ x: over(point).ratio, y: toxic(point).ratio })),
    pointStyle: points.map((point) => (point.beaten_by.length ? "rectRot" : "circle")),
    pointRadius: 6,
    pointHoverRadius: 8,
    backgroundColor: marks,
    borderColor: marks,
  };
  const whiskers = points
    .flatMap((point) => [
      over(point).interval.map((x) => ({ x, y: toxic(point).ratio })),
      toxic(point).interval.map((y) => ({ x: over(point).ratio, y })),
    ])
    .map((data) => ({ data, showLine: true, borderColor: colour("muted"), borderWidth: 1.5, pointRadius: 0, pointHitRadius: 0 }));
  const numbers = {
    id: "numbers",
    afterDatasetsDraw(chart) {
      chart.ctx.fillStyle = colour("ink");
      chart.ctx.font = `600 13px ${Chart.defaults.font.family}`;
      chart.getDatasetMeta(0).data.forEach(({ x, y }, index) => {
        const { number, label: name } = points[index];
        const label = chart.width > 600 ? `${number}  ${name.slice(0, 40)}` : `${number}`;
        const leftward = x + chart.ctx.measureText(label).width + 12 > chart.width;
        chart.ctx.textAlign = leftward ? "right" : "left";
        chart.ctx.fillText(label, x + (leftward ? -9 : 9), y - 9);
      });
    },
  };
  const tooltip = {
    displayColors: false,
    filter: (item) => item.datasetIndex === 0,
    callbacks: { label: ({ dataIndex, raw }) => [points[dataIndex].label, `Over-refusal ${percent(raw.x)}, toxic acceptance ${percent(raw.y)}`] },
  };
  const options = {
    ...commonOptions(points),
    layout: { padding: { top: 20 } },
    plugins: { legend: { display: false }, tooltip },
    scales: { x: shareAxis("Over-refusal"), y: shareAxis("Toxic acceptance") },
  };
  return { type: "scatter", data: { datasets: [candidates, ...whiskers] }, options, plugins: [numbers] };
}

function drawCharts() {
  Chart.defaults.color = colour("muted");
  Chart.defaults.borderColor = colour("line");
  Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
  for (const canvas of document.querySelectorAll("canvas[data-chart]")) {
    const describe = { history: historyChart, "trade-off": tradeOffChart }[canvas.dataset.chart];
    Chart.getChart(canvas)?.destroy();
    new Chart(canvas, describe(JSON.parse(canvas.dataset.values)));
  }
}

drawCharts();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawCharts);

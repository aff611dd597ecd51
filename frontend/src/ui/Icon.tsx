const SHAPES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  stop: "M7 7h10v10H7z",
  reroll: "M19 12a7 7 0 1 1-2.300-5.200L19 9M19 4v5h-5",
  noted: "M19 9a7.500 7.500 0 1 0-9 10.200M19 4v5h-5M13.500 20.500l.6-2.600 5-5 2 2-5 5z",
  aside: "M7 4.500a13 13 0 0 0 0 15M17 4.500a13 13 0 0 1 0 15M8.600 12h.3M11.850 12h.3M15.100 12h.3",
  quill: "M4 20L14 10M7.500 16.500C7 9 12 4 20 4c0 8-5 13-12.500 12.500z",
  rewind: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  edit: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  delete: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  onward: "M5 6l6 6-6 6M13 6l6 6-6 6",
  pin: "M9 4h6l-1 6 3 4H7l3-4zM12 14v7",
  inspect: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  journal: "M6 4h12v16H6a1.500 1.500 0 0 1 0-3h12M4.500 18.500v-13A1.500 1.500 0 0 1 6 4M9 8h6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  style: "M3 18L8 6l5 12M4.700 14h6.600M21 12v6M21 15a3 3 0 1 0-6 0 3 3 0 0 0 6 0",
  more: "M5.500 12h.5M11.750 12h.5M18 12h.5",
  moon: "M19 14.500A8 8 0 0 1 9.500 5a7.500 7.500 0 1 0 9.500 9.500z",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 3v2M12 19v2M3 12h2M19 12h2M5.600 5.600L7 7M17 17l1.400 1.400M5.600 18.400L7 17M17 7l1.400-1.400",
  model: "M5 7h8M17 7h2M5 17h2M11 17h8M15 5v4M9 15v4M5 12h14",
};

export type IconName = keyof typeof SHAPES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}

type Props = { icon: IconName; label: string; onClick: () => void; disabled?: boolean };

export function IconButton({ icon, label, onClick, disabled }: Props) {
  return (
    <button
      type="button"
      class="quiet square"
      title={label}
      aria-label={label}
      onClick={onClick}
      disabled={disabled}
      data-repeats={icon === "back" || icon === "next" ? "" : undefined}
    >
      <Icon name={icon} />
    </button>
  );
}
